# Caught by: Finds a longest common substring
def longest_common_substring(u, v):
    row, best = [0] * (len(v) + 1), ""
    for i in range(1, len(u) + 1):
        for j in range(len(v), 0, -1):
            if u[i - 1] == v[j - 1]:
                row[j] = row[j - 1] + 1
                best = max(best, u[i - row[j] : i], key=len)
    return best
