# Caught by: Finds a longest common subsequence
def lcs(u, v):
    best = [[""] * (len(v) + 1) for _ in range(len(u) + 1)]
    for i, a in enumerate(u, 1):
        for j, b in enumerate(v, 1):
            best[i][j] = max(best[i - 1][j], best[i][j - 1], key=len) + (a if a == b else "")
    return best[-1][-1]
