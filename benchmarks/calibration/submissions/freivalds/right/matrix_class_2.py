import secrets
from dataclasses import dataclass


@dataclass
class Matrix:
    rows: list

    def __matmul__(self, v):
        return [sum(x * y for x, y in zip(row, v)) for row in self.rows]


def is_product(a, b, c, rounds):
    if rounds == 0:
        return True
    bits = secrets.randbits(len(a))
    r = [bits >> j & 1 for j in range(len(a))]
    return Matrix(a) @ (Matrix(b) @ r) == Matrix(c) @ r and is_product(a, b, c, rounds - 1)
