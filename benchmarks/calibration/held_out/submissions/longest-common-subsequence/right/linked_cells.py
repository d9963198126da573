from typing import NamedTuple

class Cell(NamedTuple):
    length: int
    letter: str
    before: object

def lcs(u, v):
    empty = Cell(0, "", None)
    row = [empty] * (len(v) + 1)
    for a in u:
        new = [empty]
        for j, b in enumerate(v):
            if a == b:
                new.append(Cell(row[j].length + 1, a, row[j]))
            else:
                new.append(new[j] if new[j].length > row[j + 1].length else row[j + 1])
        row = new
    cell, letters = row[-1], []
    while cell.length:
        letters.append(cell.letter)
        cell = cell.before
    return "".join(reversed(letters))

if __name__ == "__main__":
    print(lcs("cata", "gatta"))
