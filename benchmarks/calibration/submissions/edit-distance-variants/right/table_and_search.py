from fractions import Fraction
from itertools import product

def table(u, v, swaps=False):
    D = [[i + j for j in range(len(v) + 1)] for i in range(len(u) + 1)]
    for i, j in product(range(1, len(u) + 1), range(1, len(v) + 1)):
        D[i][j] = min(D[i-1][j] + 1, D[i][j-1] + 1, D[i-1][j-1] + (u[i-1] != v[j-1]))
        if swaps and i > 1 and j > 1 and u[i-2:i] == v[j-2:j][::-1]:
            D[i][j] = min(D[i][j], D[i-2][j-2] + 1)
    return D[-1][-1]

def swap_distance(u, v):
    return table(u, v, True)

def circular_distance(u, v):
    turns = lambda w: {w[i:] + w[:i] for i in range(len(w) + 1)}
    return min(table(a, b) for a, b in product(turns(u), turns(v)))

def exact(u, v):
    return Fraction(table(u, v), len(u + v) or 1)

def normalised_distance(u, v):
    return float(exact(u, v))

def triangle_counterexample():
    words = ["".join(p) for k in range(4) for p in product("ab", repeat=k)]
    N = {p: exact(*p) for p in product(words, repeat=2)}
    return next((x, y, z) for x, y, z in product(words, repeat=3) if N[x, z] > N[x, y] + N[y, z])
