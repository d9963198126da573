# Caught by: Computes the product
def add(a, b, sign=1):
    return [[x + sign * y for x, y in zip(r, s)] for r, s in zip(a, b)]


def multiply(a, b):
    if len(a) == 1:
        return [[a[0][0] * b[0][0]]]
    h = len(a) // 2
    a11, a12, a21, a22, b11, b12, b21, b22 = (
        [row[j : j + h] for row in m[i : i + h]] for m in (a, b) for i in (0, h) for j in (0, h)
    )
    m1 = multiply(add(a11, a22), add(b11, b22))
    m2 = multiply(add(a21, a22), b11)
    m3 = multiply(a11, add(b12, b22, -1))
    m4 = multiply(a22, add(b21, b11, -1))
    m5 = multiply(add(a11, a12), b22)
    m6 = multiply(add(a11, a21, -1), add(b11, b12))
    m7 = multiply(add(a12, a22, -1), add(b21, b22))
    left = add(add(m1, m4), add(m7, m5, -1)) + add(m2, m4)
    right = add(m3, m5) + add(add(m1, m2, -1), add(m3, m6))
    return [x + y for x, y in zip(left, right)]
