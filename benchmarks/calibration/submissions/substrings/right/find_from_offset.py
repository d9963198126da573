def count_occurrences(text, pattern):
    count, at = 0, text.find(pattern)
    while at != -1:
        count += 1
        at = text.find(pattern, at + 1)
    return count


def is_subsequence(x, w):
    at = 0
    for c in x:
        at = w.find(c, at) + 1
        if at == 0:
            return False
    return True
