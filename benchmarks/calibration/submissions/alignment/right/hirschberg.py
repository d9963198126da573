def align(u, v, score, gap):
    def last(x, y):
        row = [gap * j for j in range(len(y) + 1)]
        for a in x:
            new = [row[0] + gap]
            for j, b in enumerate(y):
                new.append(max(row[j] + score[a, b], row[j+1] + gap, new[j] + gap))
            row = new
        return row
    if not u or not v:
        return u + "-" * len(v), "-" * len(u) + v
    if len(u) == 1:
        j = max(range(len(v)), key=lambda j: score[u, v[j]])
        if score[u, v[j]] < 2 * gap:
            return u + "-" * len(v), "-" + v
        return "-" * j + u + "-" * (len(v) - j - 1), v
    h = len(u) // 2
    left, right = last(u[:h], v), last(u[h:][::-1], v[::-1])[::-1]
    k = max(range(len(v) + 1), key=lambda j: left[j] + right[j])
    a, b = align(u[:h], v[:k], score, gap)
    c, d = align(u[h:], v[k:], score, gap)
    return a + c, b + d
