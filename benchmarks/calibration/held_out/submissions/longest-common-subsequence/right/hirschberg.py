def last_row(u, v):
    row = [0] * (len(v) + 1)
    for a in u:
        new = [0]
        for j, b in enumerate(v):
            new.append(row[j] + 1 if a == b else max(new[j], row[j + 1]))
        row = new
    return row

def lcs(u, v):
    if not u or not v:
        return ""
    if len(u) == 1:
        return u if u in v else ""
    h = len(u) // 2
    left, right = last_row(u[:h], v), last_row(u[h:][::-1], v[::-1])
    k = max(range(len(v) + 1), key=lambda j: left[j] + right[len(v) - j])
    return lcs(u[:h], v[:k]) + lcs(u[h:], v[k:])
