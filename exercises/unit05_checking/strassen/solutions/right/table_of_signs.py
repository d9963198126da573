# For each product: its signs for the blocks of A, for those of B, and in the blocks of the result.
PRODUCTS = [
    ((1, 0, 0, 1), (1, 0, 0, 1), (1, 0, 0, 1)),
    ((0, 0, 1, 1), (1, 0, 0, 0), (0, 0, 1, -1)),
    ((1, 0, 0, 0), (0, 1, 0, -1), (0, 1, 0, 1)),
    ((0, 0, 0, 1), (-1, 0, 1, 0), (1, 0, 1, 0)),
    ((1, 1, 0, 0), (0, 0, 0, 1), (-1, 1, 0, 0)),
    ((-1, 0, 1, 0), (1, 1, 0, 0), (0, 0, 0, 1)),
    ((0, 1, 0, -1), (0, 0, 1, 1), (1, 0, 0, 0)),
]


def multiply(a, b):
    n, h = len(a), len(a) // 2
    if n == 1:
        return [[a[0][0] * b[0][0]]]
    corners = [(0, 0), (0, h), (h, 0), (h, h)]

    def mix(m, signs):
        return [[sum(s * m[r + i][c + j] for s, (r, c) in zip(signs, corners)) for j in range(h)] for i in range(h)]

    result = [[0] * n for _ in range(n)]
    for left, right, signs in PRODUCTS:
        product = multiply(mix(a, left), mix(b, right))
        for s, (r, c) in zip(signs, corners):
            for i in range(h):
                for j in range(h):
                    result[r + i][c + j] += s * product[i][j]
    return result
