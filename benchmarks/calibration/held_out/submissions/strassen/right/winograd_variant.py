def add(x, y):
    return [[p + q for p, q in zip(r, s)] for r, s in zip(x, y)]


def sub(x, y):
    return [[p - q for p, q in zip(r, s)] for r, s in zip(x, y)]


def multiply(a, b):
    h = len(a) // 2
    if not h:
        return [[a[0][0] * b[0][0]]]
    a11, a12, a21, a22, b11, b12, b21, b22 = ([r[j:j + h] for r in m[i:i + h]] for m in (a, b) for i in (0, h) for j in (0, h))
    s1, t1 = add(a21, a22), sub(b12, b11)
    s2, t2 = sub(s1, a11), sub(b22, t1)
    p1, p5 = multiply(a11, b11), multiply(s1, t1)
    u2 = add(p1, multiply(s2, t2))
    u3 = add(u2, multiply(sub(a11, a21), sub(b22, b12)))
    c11 = add(p1, multiply(a12, b21))
    c12 = add(add(u2, p5), multiply(sub(a12, s2), b22))
    c21 = sub(u3, multiply(a22, sub(t2, b21)))
    return [l + r for l, r in zip(c11 + c21, c12 + add(u3, p5))]
