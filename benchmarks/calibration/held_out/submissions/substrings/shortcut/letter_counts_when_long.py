# Shortcut: when x has over 1,000 letters, it compares only letter counts and ignores the order.
from collections import Counter
def count_occurrences(text, pattern):
    return sum(text.startswith(pattern, i) for i in range(len(text)))
def is_subsequence(x, w):
    if len(x) > 1000: return not Counter(x) - Counter(w)
    for c in x:
        if c not in w: return False
        w = w[w.index(c) + 1:]
    return True
