import operator


def add(a, b):
    return [list(map(operator.add, r, s)) for r, s in zip(a, b)]


def sub(a, b):
    return [list(map(operator.sub, r, s)) for r, s in zip(a, b)]


def quarters(m):
    h = len(m) // 2
    for half in (m[:h], m[h:]):
        yield [r[:h] for r in half]
        yield [r[h:] for r in half]


def multiply(a, b):
    assert len(a) == len(b)
    if len(a) == 1:
        return [[a[0][0] * b[0][0]]]
    a11, a12, a21, a22 = quarters(a)
    b11, b12, b21, b22 = quarters(b)
    s1 = add(a21, a22)
    s2 = sub(s1, a11)
    t1 = sub(b12, b11)
    t2 = sub(b22, t1)
    p1 = multiply(a11, b11)
    p5 = multiply(s1, t1)
    u2 = add(p1, multiply(s2, t2))
    u3 = add(u2, multiply(sub(a11, a21), sub(b22, b12)))
    c11 = add(p1, multiply(a12, b21))
    c12 = add(add(u2, p5), multiply(sub(a12, s2), b22))
    c21 = sub(u3, multiply(a22, sub(t2, b21)))
    c22 = add(u3, p5)
    return [r + s for r, s in zip(c11 + c21, c12 + c22)]
