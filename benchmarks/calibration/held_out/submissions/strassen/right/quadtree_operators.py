class Quad:
    def __init__(self, *parts):
        self.parts = parts

    def __add__(self, other):
        return Quad(*[x + y for x, y in zip(self.parts, other.parts)])

    def __sub__(self, other):
        return Quad(*[x - y for x, y in zip(self.parts, other.parts)])

    def __mul__(self, other):
        a, b, c, d = self.parts
        e, f, g, h = other.parts
        m1, m2, m3, m4 = (a + d) * (e + h), (c + d) * e, a * (f - h), d * (g - e)
        m5, m6, m7 = (a + b) * h, (c - a) * (e + f), (b - d) * (g + h)
        return Quad(m1 + m4 - m5 + m7, m3 + m5, m2 + m4, m1 - m2 + m3 + m6)


def pack(m, i, j, n):
    h = n // 2
    return Quad(*[pack(m, i + s, j + t, h) for s in (0, h) for t in (0, h)]) if h else m[i][j]


def unpack(q, n):
    if n == 1:
        return [[q]]
    a, b, c, d = (unpack(p, n // 2) for p in q.parts)
    return [l + r for l, r in zip(a + c, b + d)]


def multiply(a, b):
    n = len(a)
    return unpack(pack(a, 0, 0, n) * pack(b, 0, 0, n), n)
