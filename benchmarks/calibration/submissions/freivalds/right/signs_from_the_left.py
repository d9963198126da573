from random import choices


def times(v, m):
    return tuple(sum(x * y for x, y in zip(v, column)) for column in zip(*m))


def is_product(a, b, c, rounds):
    failures = 0
    for _ in range(rounds):
        r = choices((-1, 1), k=len(a))
        failures += times(times(r, a), b) != times(r, c)
    return 0 if failures else 1
