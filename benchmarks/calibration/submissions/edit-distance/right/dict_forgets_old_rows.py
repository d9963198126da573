def edit_distance(s1, s2):
    d = {}
    for i in range(len(s1) + 1):
        for j in range(len(s2) + 1):
            if i == 0 or j == 0:
                d[i, j] = i + j
            elif s1[i - 1] == s2[j - 1]:
                d[i, j] = d[i - 1, j - 1]
            else:
                d[i, j] = 1 + min(d[i - 1, j], d[i, j - 1], d[i - 1, j - 1])
        if i > 0:
            for j in range(len(s2) + 1):
                del d[i - 1, j]
    return d[len(s1), len(s2)]
