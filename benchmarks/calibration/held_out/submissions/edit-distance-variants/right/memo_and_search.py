from fractions import Fraction
from functools import lru_cache
from itertools import product


def distance(u, v, swaps=False):
    @lru_cache(maxsize=None)
    def d(i, j):
        if not i or not j:
            return i + j
        best = min(d(i - 1, j) + 1, d(i, j - 1) + 1, d(i - 1, j - 1) + (u[i - 1] != v[j - 1]))
        if swaps and i > 1 and j > 1 and u[i - 2:i] == v[j - 2:j][::-1]:
            best = min(best, d(i - 2, j - 2) + 1)
        return best

    return d(len(u), len(v))


def swap_distance(u, v):
    return distance(u, v, True)


def rotations(w):
    return {w[i:] + w[:i] for i in range(len(w) + 1)}


def circular_distance(u, v):
    return min(distance(a, b) for a, b in product(rotations(u), rotations(v)))


def normalised_distance(u, v):
    return distance(u, v) / max(1, len(u + v))


def triangle_counterexample():
    words = ["".join(w) for k in (1, 2, 3) for w in product("ab", repeat=k)]
    n = {(a, b): Fraction(distance(a, b), len(a + b)) for a in words for b in words}
    return next((x, y, z) for x, y, z in product(words, repeat=3) if n[x, z] > n[x, y] + n[y, z])
