import sys
from functools import cache
sys.setrecursionlimit(10000)

def count_alignments(x, y):
    def steps(i, j):
        return (i-1, j, 1), (i, j-1, 1), (i-1, j-1, x[i-1] != y[j-1])
    @cache
    def dist(i, j):
        if not i or not j:
            return i + j
        return min([dist(a, b) + c for a, b, c in steps(i, j)])
    @cache
    def ways(i, j):
        if not i or not j:
            return 1
        return sum([ways(a, b) for a, b, c in steps(i, j) if dist(a, b) + c == dist(i, j)])
    return ways(len(x), len(y))
