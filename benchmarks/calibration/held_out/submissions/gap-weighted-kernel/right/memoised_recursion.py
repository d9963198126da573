import sys
from functools import cache
sys.setrecursionlimit(10000)

def gap_weighted_kernel(x, y, p, decay):
    def end(k, i, j):
        if x[i] != y[j]:
            return 0.0
        return decay * decay * (1.0 if k == 1 else area(k - 1, i - 1, j - 1))
    @cache
    def line(k, i, j):
        return 0.0 if j < 0 else decay * line(k, i, j - 1) + end(k, i, j)
    @cache
    def area(k, i, j):
        return 0.0 if i < 0 or j < 0 else decay * area(k, i - 1, j) + line(k, i, j)
    return float(sum(end(p, i, j) for i in range(len(x)) for j in range(len(y))))
