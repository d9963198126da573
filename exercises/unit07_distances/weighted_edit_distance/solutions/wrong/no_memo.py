# Caught by: Takes O(nm) time
def weighted_edit_distance(u, v, cost):
    if not u or not v:
        return sum(cost[a, ""] for a in u) + sum(cost["", b] for b in v)
    return min(
        weighted_edit_distance(u[:-1], v, cost) + cost[u[-1], ""],
        weighted_edit_distance(u, v[:-1], cost) + cost["", v[-1]],
        weighted_edit_distance(u[:-1], v[:-1], cost) + cost[u[-1], v[-1]],
    )
