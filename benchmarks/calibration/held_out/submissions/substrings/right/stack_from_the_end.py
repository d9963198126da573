import re


def count_occurrences(text, pattern):
    assert pattern
    return len(re.findall(f"(?={re.escape(pattern)})", text))


def is_subsequence(x, w):
    if len(x) > len(w):
        return False
    wanted = list(x)
    for letter in reversed(w):
        if wanted and wanted[-1] == letter:
            wanted.pop()
    return not wanted
