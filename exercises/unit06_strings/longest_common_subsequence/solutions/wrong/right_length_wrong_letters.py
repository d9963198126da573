# Caught by: Finds a longest common subsequence
def lcs(u, v):
    row = [0] * (len(v) + 1)
    for a in u:
        above, row = row, [0]
        for j, b in enumerate(v):
            row.append(above[j] + 1 if a == b else max(above[j + 1], row[j]))
    return "".join(b for j, b in enumerate(v) if row[j + 1] > row[j])
