from dataclasses import dataclass


@dataclass
class Cell:
    cost: int
    ways: int

    def plus(self, c):
        return Cell(self.cost + c, self.ways)

    def __or__(self, other):
        if self.cost == other.cost:
            return Cell(self.cost, self.ways + other.ways)
        return self if self.cost < other.cost else other


def count_alignments(x, y):
    row = [Cell(j, 1) for j in range(len(y) + 1)]
    for a in x:
        new = [row[0].plus(1)]
        for b, diag, up in zip(y, row, row[1:]):
            new.append(diag.plus(a != b) | (up | new[-1]).plus(1))
        row = new
    return row[-1].ways
