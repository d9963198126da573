from functools import cache


@cache
def all_subsequences_kernel(x, y):
    if not x or not y:
        return 1
    either = all_subsequences_kernel(x[1:], y) + all_subsequences_kernel(x, y[1:])
    return either if x[0] == y[0] else either - all_subsequences_kernel(x[1:], y[1:])
