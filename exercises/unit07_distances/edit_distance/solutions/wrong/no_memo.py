# Caught by: Takes O(nm) time
def edit_distance(u, v):
    if not u or not v:
        return len(u) + len(v)
    return min(
        edit_distance(u[:-1], v) + 1,
        edit_distance(u, v[:-1]) + 1,
        edit_distance(u[:-1], v[:-1]) + (u[-1] != v[-1]),
    )
