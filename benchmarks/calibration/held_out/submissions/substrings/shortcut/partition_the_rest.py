# Shortcut: copies the rest of w for every letter of x, in quadratic time.
def count_occurrences(text, pattern):
    return sum(text.startswith(pattern, i) for i in range(len(text)))
def is_subsequence(x, w):
    for c in x:
        _, found, w = w.partition(c)
        if not found: return False
    return True
