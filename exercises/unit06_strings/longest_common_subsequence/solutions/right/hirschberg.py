def last_row(u, v):
    row = [0] * (len(v) + 1)
    for a in u:
        above, row = row, [0]
        for j, b in enumerate(v):
            row.append(above[j] + 1 if a == b else max(above[j + 1], row[j]))
    return row


def lcs(u, v):
    if len(u) <= 1:
        return u if u in v else ""
    left, right = u[: len(u) // 2], u[len(u) // 2 :]
    forward, backward = last_row(left, v), last_row(right[::-1], v[::-1])
    cut = max(range(len(v) + 1), key=lambda j: forward[j] + backward[len(v) - j])
    return lcs(left, v[:cut]) + lcs(right, v[cut:])
