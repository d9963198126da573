import numpy

from grader.authoring import Arguments, Case, Correct, Draws, ErrorRate, Exercise, Function, Growth, power
from reference.arrays import is_product

from ..products import hard_differences, small_product


def arrays(*arguments: object) -> Arguments:
    return *(numpy.array(matrix, dtype=numpy.int64) for matrix in arguments[:3]), arguments[3]


def true_product(rng: Draws, n: int) -> Arguments:
    return arrays(*small_product(rng, rng.randint(1, n), 1 if n < 3 else 2 ** rng.randint(1, 27)), 3)


def false_products(rng: Draws) -> list[Case]:
    beyond_floats = Case(([[2**27]], [[2**27]], [[2**54 + 1]], 1), "C is off by 1, which floats round away.")
    cases = [*hard_differences(rng), beyond_floats]
    return [Case(arrays(*case.arguments), case.about) for case in cases if isinstance(case.arguments, tuple)]


def large_product(rng: Draws, n: int) -> Arguments:
    """Dense, with a product too large for floats to get right: B is the identity plus an outer product."""
    generator = numpy.random.default_rng(rng.getrandbits(64))
    a, u, v = generator.integers(2**23, 2**24, (n, n)), *generator.integers(2**11, 2**12, (2, n))
    return a, numpy.eye(n, dtype=numpy.int64) + numpy.outer(u, v), a + numpy.outer(a @ u, v), 1


exercise = Exercise(
    Function(
        is_product,
        Correct(
            "Accepts every true product",
            30,
            inputs=true_product,
            up_to=8,
            count=30,
            hint="Compare A(Br) with Cr, in that order. Keep r an integer array: floats lose digits.",
        ),
        ErrorRate(
            "Errs with probability at most 2^−rounds",
            40,
            cases=false_products,
            wrong=lambda said_equal, *_: said_equal,
            event="the answer “AB = C”",
            bound=lambda a, b, c, rounds: 2**-rounds,
            worse=lambda a, b, c, rounds: 0.8 if rounds == 1 else 0.4,
            hint="Draw a new vector in each round, and compare exactly: `allclose` ignores small errors.",
        ),
        Growth(
            "Takes O(n²) time a round",
            30,
            bound=power(2),
            families={"true products": large_product},
            sizes=(80, 640),
            cap=2000,
            hint="`a @ b @ r` multiplies the two matrices first. Write `a @ (b @ r)`.",
        ),
    ),
    order=2,
    runtime="numpy",
)
