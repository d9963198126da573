"""Matrix products, true and nearly true, for both versions of Freivalds' test."""

from operator import mul

from grader.authoring import Case, Draws

Matrix = list[list[int]]


def small_product(rng: Draws, n: int, largest: int) -> tuple[Matrix, Matrix, Matrix]:
    def matrix() -> Matrix:
        return [[rng.randint(0, largest) * rng.choice((1, -1)) for _ in range(n)] for _ in range(n)]

    a, b = matrix(), matrix()
    return a, b, [[sum(map(mul, row, column)) for column in zip(*b, strict=True)] for row in a]


def large_product(rng: Draws, n: int) -> tuple[Matrix, Matrix, Matrix]:
    """Dense matrices with AB = C, made in O(n²): B is the identity plus the outer product of u and v.

    Every entry is larger than a machine word, so that arithmetic costs the same at each size.
    """
    a = [rng.choices(range(2**32, 2**33, 997), k=n) for _ in range(n)]
    u, v = (rng.choices(range(2**16, 2**17), k=n) for _ in range(2))
    b = [[x * y + (i == j) for j, y in enumerate(v)] for i, x in enumerate(u)]
    au = [sum(map(mul, row, u)) for row in a]
    return (a, b, [[entry + x * y for entry, y in zip(row, v, strict=True)] for row, x in zip(a, au, strict=True)])


def _with_roots(*roots: int) -> list[int]:
    """The coefficients of the product of all x − root, from degree 0 up."""
    coefficients = [1]
    for root in roots:
        coefficients = [lower - root * own for lower, own in zip([0, *coefficients], [*coefficients, 0], strict=True)]
    return coefficients


def hard_differences(rng: Draws) -> list[Case]:
    def spoiled(n: int, errors: dict[tuple[int, int], int], rounds: int, about: str) -> Case:
        a, b, c = small_product(rng, n, 999)
        for (i, j), error in errors.items():
            c[i][j] += error
        return Case((a, b, c, rounds), about)

    one, cancel = "One entry of C is wrong.", "The errors in C cancel in each row and each column."
    error = rng.randint(1, 999)
    row, patterned = rng.randrange(12), "The errors in C cancel for vectors such as 1, 2, 3, … and 1, 10, 100, …."
    pattern = {(row, j): error * x for j, x in enumerate(_with_roots(1, 1, 1, 1, -1, 2, 3, 5, 7, 10, 31))}
    return [
        spoiled(2, {(0, 0): 1}, 1, one),
        spoiled(3, {(2, 2): -1}, 1, one),
        spoiled(2, {(0, 0): 1, (0, 1): -1, (1, 0): -1, (1, 1): 1}, 1, cancel),
        spoiled(2, {(rng.randrange(2), rng.randrange(2)): 1}, 3, one),
        spoiled(12, {(rng.randrange(6, 12), rng.randrange(1, 6)): 1}, 1, one),
        spoiled(12, pattern, 2, patterned),
        spoiled(1, {(0, 0): rng.randint(1, 10**6)}, 200, one),
        spoiled(2, {(0, 0): error, (0, 1): -error, (1, 0): -error, (1, 1): error}, 200, cancel),
    ]


def beyond_floats(rng: Draws) -> Case:
    a, b = (rng.randrange(2**21, 2**22) << 8 for _ in range(2))
    return Case(([[a]], [[b]], [[a * b + 1]], 2), "C is off by 1, which floats round away.")


def far_entry(rng: Draws, n: int) -> tuple[int, int]:
    """A place that a test of the first rows or columns, or of the diagonal, misses."""
    row, column = rng.sample(range(n - max(2, n // 8), n), 2)
    return row, column


def clearly_worse(a: object, b: object, c: object, rounds: int) -> float:
    """Two rounds go with large matrices, on which only a few trials are affordable."""
    return {1: 0.8, 2: 0.8, 3: 0.4}.get(rounds, 0.95)
