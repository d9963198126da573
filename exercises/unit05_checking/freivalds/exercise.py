from grader.authoring import Arguments, Case, Correct, Draws, ErrorRate, Exercise, Function, Growth, Randomized, power
from reference.checking import is_product

from ..products import beyond_floats, clearly_worse, far_entry, hard_differences, large_product, small_product

SIZES = (14, 42, 128)


def true_product(rng: Draws, n: int) -> Arguments:
    return *small_product(rng, rng.randint(1, n), 1 if n < 3 else 10 ** rng.randint(1, 20)), 3


def nearly_true(rng: Draws, n: int) -> Case:
    (a, b, c), (row, column) = large_product(rng, n), far_entry(rng, n)
    c[row][column] += 1
    return Case((a, b, c, 2), f"The matrices are {n} × {n}, and `c[{row}][{column}]` is too large by 1.")


def false_products(rng: Draws) -> list[Case]:
    x = rng.getrandbits(32)
    moduli = 2**64 * 105 * (2**31 - 1) * (2**61 - 1) * (10**9 + 7) * 998244353
    fixed_modulus = Case(([[x]], [[1]], [[x + moduli]], 2), "C is right modulo some numbers, but not equal.")
    return [*hard_differences(rng), beyond_floats(rng), fixed_modulus, *(nearly_true(rng, n) for n in SIZES)]


exercise = Exercise(
    Function(
        is_product,
        Correct(
            "Accepts every true product",
            25,
            inputs=true_product,
            examples=[([[2]], [[3]], [[6]], 200)],
            up_to=8,
            count=30,
            hint="Compare A(Br) with Cr, in that order, and with the same r on both sides.",
        ),
        ErrorRate(
            "Errs with probability at most 2^−rounds",
            35,
            cases=false_products,
            wrong=lambda said_equal, *_: said_equal,
            event="the answer “AB = C”",
            bound=lambda a, b, c, rounds: 2**-rounds,
            worse=clearly_worse,
            exact=64,
            hint="Draw a new random vector in each round, compare every entry of the results, and use only integers.",
        ),
        Randomized("Draws its vectors at random", 15, cases=lambda rng: [(*large_product(rng, 128), 2)]),
        Growth(
            "Takes O(n²) time a round",
            25,
            bound=power(2),
            families={"true products": lambda rng, n: (*large_product(rng, n), 2)},
            sizes=SIZES,
            hint="Never multiply two matrices. A matrix times a vector takes only n² steps.",
        ),
    ),
    order=1,
)
