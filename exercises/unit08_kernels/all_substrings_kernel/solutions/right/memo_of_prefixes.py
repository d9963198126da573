from functools import cache


def all_substrings_kernel(x, y):
    @cache
    def suffix(i, j):
        return suffix(i - 1, j - 1) + 1 if i and j and x[i - 1] == y[j - 1] else 0

    @cache
    def kernel(i, j):
        if i == 0 or j == 0:
            return 1
        return kernel(i - 1, j) + kernel(i, j - 1) - kernel(i - 1, j - 1) + suffix(i, j)

    return kernel(len(x), len(y))
