from itertools import compress
from operator import mul
from random import getrandbits

Grid = list[list[int]]


def is_product(a: Grid, b: Grid, c: Grid, rounds: int) -> bool:
    """Tests (rA)B = rC, which is the same argument transposed."""
    n = len(a)

    def agrees() -> bool:
        r = [ch == "1" for ch in f"{getrandbits(n):0{n}b}"]
        ra = [sum(compress(col, r)) for col in zip(*a)]
        return [sum(map(mul, ra, col)) for col in zip(*b)] == [sum(compress(col, r)) for col in zip(*c)]

    return all(agrees() for _ in range(rounds))
