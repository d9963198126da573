def count_occurrences(text, pattern):
    if len(text) < len(pattern):
        return 0
    return text.endswith(pattern) + count_occurrences(text[:-1], pattern)


def is_subsequence(x, w):
    def fits(i, j):
        if i == 0:
            return 1
        if j == 0:
            return 0
        return fits(i - 1, j - 1) if x[i - 1] == w[j - 1] else fits(i, j - 1)

    return fits(len(x), len(w))
