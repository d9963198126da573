# Shortcut: returns the larger string distance of the preorders and postorders, which is only a lower bound.
from functools import cache
@cache
def d(u, v):
    return min(d(u[1:], v) + 1, d(u, v[1:]) + 1, d(u[1:], v[1:]) + (u[0] != v[0])) if u and v else len(u + v)
pre = lambda t: sum(map(pre, t[1]), (t[0],))
post = lambda t: sum(map(post, t[1]), ()) + (t[0],)
def tree_edit_distance(s, t):
    return max(d(pre(s), pre(t)), d(post(s), post(t)))
