from dataclasses import dataclass


@dataclass
class Matrix:
    rows: list

    def __add__(self, o):
        return Matrix([[x + y for x, y in zip(r, s)] for r, s in zip(self.rows, o.rows)])

    def __sub__(self, o):
        return Matrix([[x - y for x, y in zip(r, s)] for r, s in zip(self.rows, o.rows)])

    def blocks(self):
        h = len(self.rows) // 2
        return [Matrix([r[j:j + h] for r in self.rows[i:i + h]]) for i in (0, h) for j in (0, h)]

    def __matmul__(self, o):
        if len(self.rows) == 1:
            return Matrix([[self.rows[0][0] * o.rows[0][0]]])
        a, b, c, d = self.blocks()
        e, f, g, h = o.blocks()
        m1, m2, m3, m4 = (a + d) @ (e + h), (c + d) @ e, a @ (f - h), d @ (g - e)
        m5, m6, m7 = (a + b) @ h, (c - a) @ (e + f), (b - d) @ (g + h)
        halves = [(m1 + m4 - m5 + m7, m3 + m5), (m2 + m4, m1 - m2 + m3 + m6)]
        return Matrix([r + s for x, y in halves for r, s in zip(x.rows, y.rows)])


def multiply(a, b):
    return (Matrix(a) @ Matrix(b)).rows
