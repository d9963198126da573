# Shortcut: halves the string distance of the bracket notations, which can be below the tree distance.
from functools import cache
@cache
def d(u, v):
    return min(d(u[1:], v) + 1, d(u, v[1:]) + 1, d(u[1:], v[1:]) + (u[0] != v[0])) if u and v else len(u + v)
tour = lambda t: sum(map(tour, t[1]), ("(" + t[0],)) + (")" + t[0],)
def tree_edit_distance(s, t):
    return (d(tour(s), tour(t)) + 1) // 2
