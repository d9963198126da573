from grader.authoring import Arguments, Case, Correct, Draws, ErrorRate, Exercise, Function, Growth, power
from reference.checking import is_product

from ..products import hard_differences, large_product, small_product


def true_product(rng: Draws, n: int) -> Arguments:
    return *small_product(rng, rng.randint(1, n), 1 if n < 3 else 10 ** rng.randint(1, 20)), 3


def false_products(rng: Draws) -> list[Case]:
    beyond_floats = Case(([[2**27]], [[2**27]], [[2**54 + 1]], 1), "C is off by 1, which floats round away.")
    moduli = 2**64 * 105 * (2**31 - 1) * (2**61 - 1) * (10**9 + 7) * 998244353
    fixed_modulus = Case(([[1]], [[1]], [[1 + moduli]], 1), "C is right modulo some numbers, but not equal.")
    return [*hard_differences(rng), beyond_floats, fixed_modulus]


exercise = Exercise(
    Function(
        is_product,
        Correct(
            "Accepts every true product",
            30,
            inputs=true_product,
            up_to=8,
            count=30,
            hint="Compare A(Br) with Cr, in that order, and with the same r on both sides.",
        ),
        ErrorRate(
            "Errs with probability at most 2^−rounds",
            40,
            cases=false_products,
            wrong=lambda said_equal, *_: said_equal,
            event="the answer “AB = C”",
            bound=lambda a, b, c, rounds: 2**-rounds,
            worse=lambda a, b, c, rounds: 0.8 if rounds == 1 else 0.4,
            exact=64,
            hint="Draw a new random vector in each round, compare every entry of the results, and use only integers.",
        ),
        Growth(
            "Takes O(n²) time a round",
            30,
            bound=power(2),
            families={"true products": lambda rng, n: (*large_product(rng, n), 2)},
            sizes=(12, 36, 108),
            hint="Never multiply two matrices. A matrix times a vector takes only n² steps.",
        ),
    ),
    order=1,
)
