LEFT = ["+00+", "00++", "+000", "000+", "++00", "-0+0", "0+0-"]
RIGHT = ["+00+", "+000", "0+0-", "-0+0", "000+", "++00", "00++"]
OUT = ["+00+-0+", "00+0+00", "0+0+000", "+-+00+0"]


def combine(signs, values):
    total = 0
    for s, v in zip(signs, values):
        if s == "+":
            total = total + v
        elif s == "-":
            total = total - v
    return total


def multiply(a, b):
    n = len(a)
    if n == 1:
        return [[a[0][0] * b[0][0]]]
    h = n // 2

    def mix(signs, m):
        return [[combine(signs, (m[i][j], m[i][j + h], m[i + h][j], m[i + h][j + h]))
                 for j in range(h)] for i in range(h)]

    ms = [multiply(mix(l, a), mix(r, b)) for l, r in zip(LEFT, RIGHT)]
    return [[combine(OUT[2 * (i // h) + j // h], [m[i % h][j % h] for m in ms])
             for j in range(n)] for i in range(n)]
