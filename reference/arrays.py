"""The algorithms that work on numpy arrays."""

import random
from collections.abc import Callable, Sequence
from typing import TypeVar

import numpy
from numpy.typing import ArrayLike, NDArray

Item = TypeVar("Item")

TOLERANCE = 1e-9  # relative to a matrix's size: far above rounding error, which is near 1e-16


def is_product(a: NDArray[numpy.int64], b: NDArray[numpy.int64], c: NDArray[numpy.int64], rounds: int) -> bool:
    """Whether AB = C for n×n `int64` arrays whose product fits, by Freivalds' test. O(n²) per round.

    A true product always passes, a false one with probability at most 2^−rounds. An overflow on the way
    does no harm: `int64` arithmetic is exact modulo 2^64, and the proof holds in any ring.

    >>> a = numpy.array([[2**27]])
    >>> is_product(a, a, numpy.array([[2**54]]), 30), is_product(a, a, numpy.array([[2**54 + 1]]), 30)
    (True, False)
    """
    for _ in range(rounds):
        r = numpy.array([random.randrange(2) for _ in range(len(c))], dtype=numpy.int64)
        if not numpy.array_equal(a @ (b @ r), c @ r):
            return False
    return True


def gram_matrix(items: Sequence[Item], kernel: Callable[[Item, Item], float]) -> NDArray[numpy.float64]:
    """The values of a symmetric kernel on all pairs of items, in n(n+1)/2 calls.

    >>> gram_matrix([1, 2], lambda x, y: x * y).tolist()
    [[1.0, 2.0], [2.0, 4.0]]
    """
    gram = numpy.empty((len(items), len(items)))
    for i, x in enumerate(items):
        for j in range(i + 1):
            gram[i, j] = gram[j, i] = kernel(x, items[j])
    return gram


def is_positive_semidefinite(matrix: ArrayLike) -> bool:
    """Whether a square matrix is symmetric and has no negative eigenvalue, up to rounding. O(n³).

    A singular matrix's zero eigenvalues come out slightly off, so anything within `TOLERANCE` times the
    largest entry counts as zero.

    >>> is_positive_semidefinite([[1, 2], [2, 4]]), is_positive_semidefinite([[1, 2], [2, 1]])
    (True, False)
    """
    m = numpy.asarray(matrix, dtype=numpy.float64)
    if m.size == 0:
        return True
    slack = TOLERANCE * numpy.abs(m).max()
    return bool(numpy.abs(m - m.T).max() <= slack and numpy.linalg.eigvalsh(m).min() >= -slack)
