from fractions import Fraction
from functools import cache
from itertools import product


def distance(u, v, swaps=False):
    @cache
    def d(x, y):
        if not x or not y:
            return len(x + y)
        options = [d(x[1:], y) + 1, d(x, y[1:]) + 1, d(x[1:], y[1:]) + (x[0] != y[0])]
        if swaps and len(x) > 1 and x[1] + x[0] == y[:2]:
            options.append(d(x[2:], y[2:]) + 1)
        return min(options)

    return d(u, v)


def rotations(w):
    return {w[i:] + w[:i] for i in range(len(w) + 1)}


def swap_distance(u, v):
    return distance(u, v, swaps=True)


def circular_distance(u, v):
    return min(distance(x, y) for x, y in product(rotations(u), rotations(v)))


def normalised_distance(u, v):
    return Fraction(distance(u, v), max(1, len(u + v)))


def triangle_counterexample():
    strings = ["".join(letters) for n in range(4) for letters in product("01", repeat=n)]
    d = cache(normalised_distance)
    return next([x, y, z] for x, y, z in product(strings, repeat=3) if d(x, z) > d(x, y) + d(y, z))
