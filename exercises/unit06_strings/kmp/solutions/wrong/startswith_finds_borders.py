# Caught by: Uses no built-in search
def borders(pattern):
    ends = range(1, len(pattern) + 1)
    return [next(k for k in reversed(range(end)) if pattern.startswith(pattern[end - k : end])) for end in ends]
