# Caught by: Takes O(nm) time when one string is short
def substrings(w):
    return {w[i:j] for i in range(len(w) + 1) for j in range(i, len(w) + 1)}


def longest_common_substring(u, v):
    return max(substrings(u) & substrings(v), key=len)
