from __future__ import annotations

import copy
import random
from dataclasses import dataclass


@dataclass
class Matrix:
    rows: list[list[int]]

    def __post_init__(self):
        self.rows = copy.deepcopy(self.rows)
        assert all(isinstance(x, int) for row in self.rows for x in row)

    def __getitem__(self, at):
        return self.rows[at[0]][at[1]]

    def __matmul__(self, other: Matrix) -> Matrix:
        inner, width = len(other.rows), len(other.rows[0])
        return Matrix([[sum(self[i, k] * other[k, j] for k in range(inner)) for j in range(width)]
                       for i in range(len(self.rows))])


def is_product(a, b, c, rounds):
    A, B, C = Matrix(a), Matrix(b), Matrix(c)
    for _ in range(rounds):
        r = Matrix([[random.choice([0, 1])] for _ in a])
        if A @ (B @ r) != C @ r:
            return False
    return True
