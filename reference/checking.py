"""Checking a product is cheaper than computing it, even by Strassen's method."""

import math
import random


def times_vector(matrix: list[list[int]], vector: list[int]) -> list[int]:
    """The product of an n×n matrix and a column vector, in O(n²).

    >>> times_vector([[1, 2], [3, 4]], [1, 1])
    [3, 7]
    """
    return [sum(entry * x for entry, x in zip(row, vector, strict=True)) for row in matrix]


def is_product(a: list[list[int]], b: list[list[int]], c: list[list[int]], rounds: int) -> bool:
    """Whether AB = C for n×n matrices, by Freivalds' test: A(Br) = Cr for a random 0/1 vector r.

    A true product always passes, a false one with probability at most 2^−rounds. O(n²) per round.

    >>> a = [[1, 2], [3, 4]]
    >>> is_product(a, a, [[7, 10], [15, 22]], 30), is_product(a, a, [[7, 10], [15, 23]], 30)
    (True, False)
    """
    for _ in range(rounds):
        r = [random.randrange(2) for _ in c]
        if times_vector(a, times_vector(b, r)) != times_vector(c, r):
            return False
    return True


def evaluate(polynomial: list[int], x: int) -> int:
    """The value at x of a polynomial, given from degree 0 up, by Horner's rule: O(degree) operations.

    >>> evaluate([1, 0, 2], 10)
    201
    """
    value = 0
    for coefficient in reversed(polynomial):
        value = value * x + coefficient
    return value


def same_product(ps: list[list[int]], qs: list[list[int]], rounds: int) -> bool:
    """Whether two lists of polynomials have the same product, by comparing values at random points.

    Equal products always pass. With d coefficients in all, unequal ones agree at no more than d points,
    so a point out of 2d + 1 lets them pass with probability at most 2^−rounds. A round takes O(d)
    operations on exact integers: a fixed modulus would miss a difference that is a multiple of it.

    >>> same_product([[-1, 1], [1, 1]], [[-1, 0, 1]], 30), same_product([[1, 1], [1, 1]], [[1, 0, 1]], 30)
    (True, False)
    """
    d = sum(len(polynomial) for polynomial in ps + qs)
    for _ in range(rounds):
        x = random.randrange(2 * d + 1)
        if math.prod(evaluate(p, x) for p in ps) != math.prod(evaluate(q, x) for q in qs):
            return False
    return True


def _add(a: list[list[int]], b: list[list[int]]) -> list[list[int]]:
    return [[x + y for x, y in zip(r, s, strict=True)] for r, s in zip(a, b, strict=True)]


def _subtract(a: list[list[int]], b: list[list[int]]) -> list[list[int]]:
    return [[x - y for x, y in zip(r, s, strict=True)] for r, s in zip(a, b, strict=True)]


def _quarters(matrix: list[list[int]]) -> list[list[list[int]]]:
    """The top left, top right, bottom left and bottom right blocks."""
    half = len(matrix) // 2
    return [[row[j : j + half] for row in matrix[i : i + half]] for i in (0, half) for j in (0, half)]


def multiply(a: list[list[int]], b: list[list[int]]) -> list[list[int]]:
    """The product of n×n matrices, n a power of two, by Strassen's method.

    It takes 7^log₂n ≈ n^2.807 multiplications, and uses only `+`, `-` and `*` on the entries.

    >>> multiply([[1, 2], [3, 4]], [[5, 6], [7, 8]])
    [[19, 22], [43, 50]]
    """
    if len(a).bit_count() != 1:
        raise ValueError(f"the size must be a power of two, not {len(a)}")
    if len(a) == 1:
        return [[a[0][0] * b[0][0]]]
    a11, a12, a21, a22 = _quarters(a)
    b11, b12, b21, b22 = _quarters(b)
    m1 = multiply(_add(a11, a22), _add(b11, b22))
    m2 = multiply(_add(a21, a22), b11)
    m3 = multiply(a11, _subtract(b12, b22))
    m4 = multiply(a22, _subtract(b21, b11))
    m5 = multiply(_add(a11, a12), b22)
    m6 = multiply(_subtract(a21, a11), _add(b11, b12))
    m7 = multiply(_subtract(a12, a22), _add(b21, b22))
    c11, c12 = _add(_subtract(_add(m1, m4), m5), m7), _add(m3, m5)
    c21, c22 = _add(m2, m4), _add(_add(_subtract(m1, m2), m3), m6)
    return [left + right for left, right in zip(c11 + c21, c12 + c22, strict=True)]
