def distinct_substrings(w):
    seen = [""]
    for start in range(len(w)):
        for end in range(start + 1, len(w) + 1):
            if w[start:end] not in seen:
                seen.append(w[start:end])
    return len(seen)


def distinct_subsequences(w):
    # ending[j][k] counts the subsequences of length k whose earliest occurrence ends at j.
    n = len(w)
    ending = [[0] * (n + 1) for _ in range(n + 1)]
    ending[0][0] = 1
    for j in range(1, n + 1):
        for k in range(1, j + 1):
            for i in range(j):
                if w[j - 1] not in w[i : j - 1]:
                    ending[j][k] += ending[i][k - 1]
    return sum(map(sum, ending))


def common_length(u, v):
    table = [[0] * (len(v) + 1) for _ in range(len(u) + 1)]
    for i in range(len(u)):
        for j in range(len(v)):
            table[i + 1][j + 1] = max(table[i][j + 1], table[i + 1][j], table[i][j] + (u[i] == v[j]))
    return table[-1][-1]


def repeats(u, x):
    return max(k for k in range(len(x) + 1) if common_length(u * k, x) == k * len(u))
