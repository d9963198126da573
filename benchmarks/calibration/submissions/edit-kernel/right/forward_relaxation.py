from dataclasses import dataclass

@dataclass
class Cell:
    cost: int = 10 ** 6
    ways: int = 0
    def offer(self, source, extra):
        cost = source.cost + extra
        if cost < self.cost:
            self.cost, self.ways = cost, source.ways
        elif cost == self.cost:
            self.ways += source.ways

def count_alignments(x, y):
    n, m = len(x), len(y)
    T = [[Cell() for _ in range(m + 1)] for _ in range(n + 1)]
    T[0][0] = Cell(0, 1)
    for i, row in enumerate(T):
        for j, cell in enumerate(row):
            if i < n: T[i+1][j].offer(cell, 1)
            if j < m: row[j+1].offer(cell, 1)
            if i < n and j < m: T[i+1][j+1].offer(cell, x[i] != y[j])
    return T[n][m].ways
