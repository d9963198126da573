import copy
import random


class Matrix:
    def __init__(self, rows):
        self.rows = copy.deepcopy(rows)

    def __getitem__(self, at):
        return self.rows[at[0]][at[1]]

    def __matmul__(self, other):
        out = [[0] * len(other.rows[0]) for _ in self.rows]
        for i in range(len(self.rows)):
            for j in range(len(other.rows[0])):
                for k in range(len(other.rows)):
                    out[i][j] += self[i, k] * other[k, j]
        return Matrix(out)


def is_product(a, b, c, rounds):
    A, B, C = Matrix(a), Matrix(b), Matrix(c)
    for _ in range(rounds):
        r = Matrix([[random.choice([0, 1])] for _ in a])
        if (A @ (B @ r)).rows != (C @ r).rows:
            return False
    return True
