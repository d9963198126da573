# Caught by: Finds the least number of edits
def solve(u, v, i, j, memo={}):
    if i == len(u) or j == len(v):
        return len(u) - i + len(v) - j
    if (i, j) not in memo:
        memo[i, j] = min(solve(u, v, i + 1, j) + 1, solve(u, v, i, j + 1) + 1,
                         solve(u, v, i + 1, j + 1) + (u[i] != v[j]))
    return memo[i, j]


def edit_distance(u, v):
    return solve(u, v, 0, 0)
