# Caught by: Counts a swap as one edit
def swap_distance(u, v):
    if not u or not v:
        return len(u + v)
    options = [swap_distance(u[1:], v) + 1, swap_distance(u, v[1:]) + 1, swap_distance(u[1:], v[1:]) + (u[0] != v[0])]
    if len(u) > 1 and u[1] + u[0] == v[:2]:
        options.append(swap_distance(u[2:], v[2:]) + 1)
    return min(options)
