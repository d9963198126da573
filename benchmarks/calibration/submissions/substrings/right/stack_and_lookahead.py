import re


def count_occurrences(text, pattern):
    assert pattern
    return len(re.findall("(?=" + re.escape(pattern) + ")", text))


def is_subsequence(x, w):
    if len(x) > len(w):
        return False
    wanted = list(x)
    for c in reversed(w):
        if wanted and wanted[-1] == c:
            wanted.pop()
    return not wanted


print(count_occurrences("ababa", "aba"), is_subsequence("ace", "abcde"))
