def plus(a, b, sign=1):
    return [[a[i][j] + sign * b[i][j] for j in range(len(a))] for i in range(len(a))]


def minus(a, b):
    return plus(a, b, -1)


def multiply(a, b):
    if len(a) == 1:
        return [[a[0][0] * b[0][0]]]
    h = len(a) // 2
    halves = (slice(h), slice(h, None))
    a11, a12, a21, a22, b11, b12, b21, b22 = (
        [row[columns] for row in m[rows]] for m in (a, b) for rows in halves for columns in halves
    )
    s1, t1 = plus(a21, a22), minus(b12, b11)
    s2, t2 = minus(s1, a11), minus(b22, t1)
    p1, p5 = multiply(a11, b11), multiply(s1, t1)
    u2 = plus(p1, multiply(s2, t2))
    u3 = plus(u2, multiply(minus(a11, a21), minus(b22, b12)))
    c11 = plus(p1, multiply(a12, b21))
    c12 = plus(plus(u2, p5), multiply(minus(a12, s2), b22))
    c21 = minus(u3, multiply(a22, minus(t2, b21)))
    c22 = plus(u3, p5)
    return [c11[i] + c12[i] for i in range(h)] + [c21[i] + c22[i] for i in range(h)]
