# Caught by: Takes O(nm) time
def lcs(u, v):
    if not u or not v:
        return ""
    if u[-1] == v[-1]:
        return lcs(u[:-1], v[:-1]) + u[-1]
    return max(lcs(u[:-1], v), lcs(u, v[:-1]), key=len)
