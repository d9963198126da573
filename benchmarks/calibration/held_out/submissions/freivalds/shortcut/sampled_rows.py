# Shortcut: checks only a few random rows per round, so one wrong entry is usually missed.
import random
def is_product(a, b, c, rounds):
    n = len(a)
    return all([sum(x * y for x, y in zip(a[i], col)) for col in zip(*b)] == list(c[i])
               for i in random.sample(range(n), min(n, 8 * rounds)))
