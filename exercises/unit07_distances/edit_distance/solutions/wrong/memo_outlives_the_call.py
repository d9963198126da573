# Caught by: Finds the least number of edits
def edit_distance(u, v, memo={}):
    key = len(u), len(v)
    if not u or not v:
        return len(u) + len(v)
    if key not in memo:
        memo[key] = min(
            edit_distance(u[1:], v) + 1,
            edit_distance(u, v[1:]) + 1,
            edit_distance(u[1:], v[1:]) + (u[0] != v[0]),
        )
    return memo[key]
