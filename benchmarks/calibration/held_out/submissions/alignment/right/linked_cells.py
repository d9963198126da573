from collections import namedtuple
Cell = namedtuple("Cell", "total previous top bottom")

def align(u, v, score, gap):
    row = [Cell(0, None, "", "")]
    for b in v:
        row.append(Cell(row[-1].total + gap, row[-1], "-", b))
    for a in u:
        new = [Cell(row[0].total + gap, row[0], a, "-")]
        for j, b in enumerate(v):
            options = [(row[j].total + score[a, b], row[j], a, b),
                       (row[j+1].total + gap, row[j+1], a, "-"),
                       (new[j].total + gap, new[j], "-", b)]
            new.append(Cell(*max(options, key=lambda o: o[0])))
        row = new
    cell, columns = row[-1], []
    while cell is not None:
        columns.append(cell)
        cell = cell.previous
    columns.reverse()
    return "".join(c.top for c in columns), "".join(c.bottom for c in columns)
