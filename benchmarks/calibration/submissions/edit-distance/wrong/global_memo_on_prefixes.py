# Caught by: Uses O(n + m) space
memo = {}
def edit_distance(u, v):
    if not u or not v:
        return len(u + v)
    if (u, v) not in memo:
        memo[u, v] = min(edit_distance(u[:-1], v) + 1, edit_distance(u, v[:-1]) + 1,
                         edit_distance(u[:-1], v[:-1]) + (u[-1] != v[-1]))
    return memo[u, v]
