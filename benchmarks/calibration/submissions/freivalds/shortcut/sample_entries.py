# Shortcut: checks 4n random entries a round, so it often misses one wrong entry of a large matrix.
import random
def is_product(a, b, c, rounds):
    n = len(a)
    cells = random.sample(range(n * n), min(n * n, 4 * n * rounds))
    return all(sum(a[t // n][k] * b[k][t % n] for k in range(n)) == c[t // n][t % n] for t in cells)
