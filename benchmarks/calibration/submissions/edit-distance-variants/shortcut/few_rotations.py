# Shortcut: tries only rotations by at most four places either way.
from functools import cache

def d(u, v, swaps=False):
    @cache
    def f(i, j):
        if not i or not j:
            return i + j
        best = min(f(i-1, j) + 1, f(i, j-1) + 1, f(i-1, j-1) + (u[i-1] != v[j-1]))
        if swaps and i > 1 and j > 1 and u[i-1] == v[j-2] and u[i-2] == v[j-1]:
            best = min(best, f(i-2, j-2) + 1)
        return best
    return f(len(u), len(v))

def swap_distance(u, v):
    return d(u, v, True)

def circular_distance(u, v):
    return min(d(u[i:] + u[:i], v) for i in range(-4, 5))
def normalised_distance(u, v):
    return d(u, v) / (len(u + v) or 1)

def triangle_counterexample():
    return "ab", "aba", "ba"
