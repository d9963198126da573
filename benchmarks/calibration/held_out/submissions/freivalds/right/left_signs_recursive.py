from random import choice


def left(v, m):
    out = [0] * len(v)
    for weight, row in zip(v, m):
        for j, entry in enumerate(row):
            out[j] += weight * entry
    return out


def is_product(a, b, c, rounds):
    assert len(a) == len(b) == len(c)
    if rounds == 0:
        return True
    r = [choice((-1, 1)) for _ in a]
    return left(left(r, a), b) == left(r, c) and is_product(a, b, c, rounds - 1)
