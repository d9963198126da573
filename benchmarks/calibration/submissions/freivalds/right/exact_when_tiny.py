import random

def is_product(a, b, c, rounds):
    n = len(a)
    if n <= 16:
        # small enough to just multiply
        return c == [[sum(a[i][k]*b[k][j] for k in range(n)) for j in range(n)] for i in range(n)]
    for t in range(rounds):
        r = [random.randint(0, 1) for i in range(n)]
        br = [sum(b[i][j]*r[j] for j in range(n)) for i in range(n)]
        for i in range(n):
            if sum(a[i][j]*br[j] - c[i][j]*r[j] for j in range(n)) != 0:
                print("row", i, "is off in round", t)
                return False
    return True

print(is_product([[1, 2], [3, 4]], [[0, 1], [1, 0]], [[2, 1], [4, 3]], 1))
