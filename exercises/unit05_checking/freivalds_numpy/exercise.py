import numpy

from grader.authoring import Arguments, Case, Correct, Draws, ErrorRate, Exercise, Function, Growth, Randomized, power
from reference.arrays import is_product

from ..products import beyond_floats, clearly_worse, far_entry, hard_differences, small_product

SIZES = (112, 900)  # below these, the fixed cost of a call hides a fast cubic product
SAMPLED_SIZES = (80, 256)  # a trial has less time than a timed call, and loops in Python must fit
FLAWS = 48


def arrays(*arguments: object) -> Arguments:
    return *(numpy.array(matrix, dtype=numpy.int64) for matrix in arguments[:3]), arguments[3]


def true_product(rng: Draws, n: int) -> Arguments:
    return arrays(*small_product(rng, rng.randint(1, n), 1 if n < 3 else 2 ** rng.randint(1, 27)), 3)


def high_bits(rng: Draws, rounds: int) -> Case:
    """One wide vector cannot replace the rounds: modulo 2⁶⁴, only its lowest two bits meet these errors."""
    a, b, c = small_product(rng, 3, 999)
    row, (left, right) = rng.choice(c), rng.sample(range(3), 2)
    row[left] += 2**62
    row[right] -= 2**62
    return Case((a, b, c, rounds), "Two entries of C are off by 2⁶², so even a vector of large numbers often passes.")


def false_products(rng: Draws) -> list[Case]:
    cases = [*hard_differences(rng), beyond_floats(rng), *(high_bits(rng, rounds) for rounds in (12, 200))]
    small = [Case(arrays(*case.arguments), case.about) for case in cases if isinstance(case.arguments, tuple)]
    return [*small, *(nearly_true(rng, n) for n in SAMPLED_SIZES)]


def large_product(rng: Draws, n: int) -> Arguments:
    """Dense, with a product too large for floats to get right: B is the identity plus an outer product."""
    generator = numpy.random.default_rng(rng.getrandbits(64))
    a, u, v = generator.integers(2**23, 2**24, (n, n)), *generator.integers(2**11, 2**12, (2, n))
    return a, numpy.eye(n, dtype=numpy.int64) + numpy.outer(u, v), a + numpy.outer(a @ u, v), 2


def nearly_true(rng: Draws, n: int) -> Case:
    (a, b, c, rounds), (row, column) = large_product(rng, n), far_entry(rng, n)
    c[row, column] += 1
    return Case((a, b, c, rounds), f"The matrices are {n} × {n}, and `c[{row}, {column}]` is too large by 1.")


def flawed_corner(rng: Draws, n: int) -> Arguments:
    """Each error has a row and a column of its own, so one round misses them all with probability 2^−FLAWS."""
    a, b, c, rounds = large_product(rng, n)
    last = range(n - FLAWS, n)
    c[last, rng.sample(last, FLAWS)] = 0
    return a, b, c, rounds


exercise = Exercise(
    Function(
        is_product,
        Correct(
            "Accepts every true product",
            25,
            inputs=true_product,
            examples=[arrays([[2]], [[3]], [[6]], 200)],
            up_to=8,
            count=30,
            hint="Compare A(Br) with Cr, in that order. Keep r an integer array: floats lose digits.",
        ),
        ErrorRate(
            "Errs with probability at most 2^−rounds",
            35,
            cases=false_products,
            wrong=lambda said_equal, *_: said_equal,
            event="the answer “AB = C”",
            bound=lambda a, b, c, rounds: 2**-rounds,
            worse=lambda a, b, c, rounds: 0.2 if rounds == 12 else clearly_worse(a, b, c, rounds),
            hint="Draw a new vector in each round, and compare exactly: `allclose` ignores small errors.",
        ),
        Randomized("Draws its vectors at random", 15, cases=lambda rng: [large_product(rng, 320)]),
        Growth(
            "Takes O(n²) time a round",
            25,
            bound=power(2),
            families={"true products": large_product},
            untimed={"products with errors in one corner": flawed_corner},
            sizes=SIZES,
            smallest=FLAWS,
            cap=2000,
            hint="`a @ b @ r` multiplies the two matrices first. Write `a @ (b @ r)`.",
        ),
    ),
    order=2,
    runtime="numpy",
)
