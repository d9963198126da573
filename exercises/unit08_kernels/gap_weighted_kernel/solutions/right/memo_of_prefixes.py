from functools import cache


def gap_weighted_kernel(x, y, p, decay):
    @cache
    def stretched(k, i, j):
        if k == 0:
            return 1
        if min(i, j) < k:
            return 0
        return decay * stretched(k, i - 1, j) + along_row(k, i, j)

    @cache
    def along_row(k, i, j):
        return decay * along_row(k, i, j - 1) + ending(k, i, j) if j >= k else 0

    def ending(k, i, j):
        return decay**2 * stretched(k - 1, i - 1, j - 1) if x[i - 1] == y[j - 1] else 0

    return sum(ending(p, i, j) for i in range(1, len(x) + 1) for j in range(1, len(y) + 1))
