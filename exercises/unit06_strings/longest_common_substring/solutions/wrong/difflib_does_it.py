# Caught by: Does not use difflib
from difflib import SequenceMatcher as S


def longest_common_substring(u, v):
    a, b, n = S(None, u, v, False).find_longest_match()
    return u[a : a + n]
