def lcs(u, v):
    empty = (0, "", None)
    row = [empty] * (len(v) + 1)
    for a in u:
        above, row = row, [empty]
        for j, b in enumerate(v):
            if a == b:
                row.append((above[j][0] + 1, a, above[j]))
            else:
                row.append(row[j] if row[j][0] > above[j + 1][0] else above[j + 1])
    letters, cell = [], row[-1]
    while cell:
        _, letter, cell = cell
        letters.append(letter)
    return "".join(reversed(letters))
