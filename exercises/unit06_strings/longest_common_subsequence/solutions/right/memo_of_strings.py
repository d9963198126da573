from functools import cache


@cache
def lcs(u, v):
    if not u or not v:
        return ""
    if u[0] == v[0]:
        return u[0] + lcs(u[1:], v[1:])
    return max(lcs(u, v[1:]), lcs(u[1:], v), key=len)
