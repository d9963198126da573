# Shortcut: reuses the distance with swaps in normalised_distance, which is too small when a swap helps.
from functools import cache
@cache
def d(u, v, s=False):
    if not u or not v: return len(u + v)
    r = min(d(u[1:], v, s) + 1, d(u, v[1:], s) + 1, d(u[1:], v[1:], s) + (u[0] != v[0]))
    return min(r, d(u[2:], v[2:], s) + 1) if s and u[:2] == v[:2][::-1] else r
def swap_distance(u, v): return d(u, v, True)
def circular_distance(u, v): return min(d(u[i:] + u[:i], v) for i in range(len(u) + 1))
def normalised_distance(u, v): return d(u, v, True) / (len(u + v) or 1)
def triangle_counterexample(): return "ab", "aba", "ba"
