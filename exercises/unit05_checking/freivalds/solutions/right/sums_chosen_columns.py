import random


def is_product(a, b, c, rounds):
    n = len(a)
    for _ in range(rounds):
        chosen = [j for j in range(n) if random.random() < 0.5]
        br = [sum(row[j] for j in chosen) for row in b]
        for i in range(n):
            total = 0
            for j in range(n):
                total += a[i][j] * br[j]
            if total != sum(c[i][j] for j in chosen):
                return False
    return True
