from itertools import compress
from operator import mul
from secrets import randbits


def is_product(a, b, c, rounds):
    n = len(a)

    def agrees():
        r = [ch == "1" for ch in format(randbits(n), f"0{n}b")]
        br = [sum(compress(row, r)) for row in b]
        return all(sum(map(mul, x, br)) == sum(compress(y, r)) for x, y in zip(a, c))

    return all(agrees() for _ in range(rounds))
