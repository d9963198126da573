# Caught by: Finds a longest common substring
def longest_common_substring(u, v):
    table = [[0] * (len(v) + 1) for _ in range(len(u) + 1)]
    length = end = 0
    for i, a in enumerate(u, 1):
        for j, b in enumerate(v, 1):
            table[i][j] = table[i - 1][j - 1] + 1 if a == b else 0
            if table[i][j] > length:
                length, end = table[i][j], j
    return u[end - length : end]
