from grader.authoring import Correct, ErrorRate, Exercise, Function, Growth, linear
from reference.checking import same_product

from .polynomials import DIFFERENT_PRODUCTS, equal_products, many_factors

exercise = Exercise(
    Function(
        same_product,
        Correct(
            "Accepts equal products",
            30,
            inputs=equal_products,
            examples=[([[-2], [-3]], [[6]], 1), ([[0]], [[1, 1], [0, 0]], 1), ([[1, 0]], [[1]], 3)],
            up_to=10,
            count=60,
            hint="Use one integer x for both sides. Coefficients start at degree 0, and a list may end in zeros.",
        ),
        ErrorRate(
            "Errs with probability at most 2^−rounds",
            40,
            cases=lambda rng: DIFFERENT_PRODUCTS,
            wrong=lambda said_equal, *_: said_equal,
            event="the answer “equal”",
            bound=lambda ps, qs, rounds: 2**-rounds,
            worse=lambda ps, qs, rounds: 0.2 if rounds > 1 else 0.99 if len(ps) > 100 else 0.8,
            exact=64,
            hint="In each round, draw a new x from at least twice as many integers as the degree of a whole product.",
        ),
        Growth(
            "Makes O(n) arithmetic operations a round",
            30,
            meter="operations",
            bound=linear(),
            families={"many small factors": many_factors},
            sizes=(56, 168, 504),
            limit=2,
            cap=200,
            hint="Never multiply two polynomials. Evaluate each at one point a round, and multiply the numbers.",
        ),
    ),
    order=3,
)
