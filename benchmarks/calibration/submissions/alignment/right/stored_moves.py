def align(u, v, score, gap):
    cell = {(0, 0): (0, 0, 0)}
    for i in range(len(u) + 1):
        for j in range(len(v) + 1):
            options = []
            if i: options.append((cell[i-1, j][0] + gap, 1, 0))
            if j: options.append((cell[i, j-1][0] + gap, 0, 1))
            if i and j: options.append((cell[i-1, j-1][0] + score[u[i-1], v[j-1]], 1, 1))
            if options: cell[i, j] = max(options)
    i, j, top, bottom = len(u), len(v), "", ""
    while i or j:
        _, a, b = cell[i, j]
        i, j = i - a, j - b
        top = (u[i] if a else "-") + top
        bottom = (v[j] if b else "-") + bottom
    return top, bottom
