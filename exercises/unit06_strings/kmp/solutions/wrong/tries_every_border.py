# Caught by: Builds the table in O(m) time
def borders(pattern):
    prefixes = (pattern[:end] for end in range(1, len(pattern) + 1))
    return [next(k for k in reversed(range(len(p))) if p[:k] == p[len(p) - k :]) for p in prefixes]
