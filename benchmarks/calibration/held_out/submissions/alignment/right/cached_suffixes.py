import sys
from functools import cache
sys.setrecursionlimit(10000)

def align(u, v, score, gap):
    @cache
    def best(i, j):
        if i == len(u) or j == len(v):
            return gap * (len(u) - i + len(v) - j), 0, 0
        return max((best(i+1, j+1)[0] + score[u[i], v[j]], 1, 1),
                   (best(i+1, j)[0] + gap, 1, 0), (best(i, j+1)[0] + gap, 0, 1))
    for i in range(len(u), -1, -1):
        best(i, 0)
    i = j = 0
    top = bottom = ""
    while i < len(u) and j < len(v):
        _, a, b = best(i, j)
        top += u[i] if a else "-"
        bottom += v[j] if b else "-"
        i, j = i + a, j + b
    return top + u[i:] + "-" * (len(v) - j), bottom + "-" * (len(u) - i) + v[j:]
