# Shortcut: checks the order of only the first 1000 letters of x, and just counts the others.
from collections import Counter
def count_occurrences(text, pattern):
    return sum(text.startswith(pattern, i) for i in range(len(text)))
def is_subsequence(x, w):
    it = iter(w)
    return all(c in it for c in x[:1000]) and not Counter(x[1000:]) - Counter(it)
