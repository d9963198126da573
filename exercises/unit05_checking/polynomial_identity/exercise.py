from grader.authoring import Correct, ErrorRate, Exercise, Function, Growth, Randomized, linear
from reference.checking import same_product

from .polynomials import (
    SIZES,
    agree_at_chosen_points,
    different_products,
    equal_factors,
    equal_products,
    exchanged,
    many_factors,
)

exercise = Exercise(
    Function(
        same_product,
        Correct(
            "Accepts equal products",
            25,
            inputs=equal_products,
            examples=[([[-2], [-3]], [[6]], 1), ([[0]], [[1, 1], [0, 0]], 1), ([[1, 0]], [[1]], 200)],
            up_to=10,
            count=60,
            hint="Use one integer x for both sides. Coefficients start at degree 0, and a list may end in zeros.",
        ),
        ErrorRate(
            "Errs with probability at most 2^−rounds",
            30,
            cases=different_products,
            wrong=lambda said_equal, *_: said_equal,
            event="the answer “equal”",
            bound=lambda ps, qs, rounds: 2**-rounds,
            worse=lambda ps, qs, rounds: {4: 0.2, 200: 0.9}.get(rounds, 0.99 if sum(map(len, ps)) > 30 else 0.8),
            exact=64,
            hint="In each round, draw a new x from at least twice as many integers as the degree of a whole product.",
        ),
        Randomized("Draws its points at random", 15, cases=lambda rng: [(*equal_factors(rng, SIZES[-1]), 2)]),
        Growth(
            "Makes O(n) arithmetic operations a round",
            25,
            meter="operations",
            bound=linear(),
            families={"many small factors": many_factors, "the same with the sides exchanged": exchanged},
            sizes=SIZES,
            smallest=7,  # fewer coefficients may leave a side without a factor
            limit=2,
            cap=200,
            hint="Never multiply two polynomials. Evaluate each at one point a round, and multiply the numbers.",
        ),
    ),
    Function(
        same_product,
        Correct(
            "Is not fooled at fixed points",
            5,
            inputs=agree_at_chosen_points,
            count=24,
            hint="Two products can agree at any points that you choose in advance. Draw them from a wide range.",
        ),
        expect=lambda ps, qs, rounds: False,
    ),
    order=3,
)
