"""Products of polynomials that are equal, or nearly so."""

from collections.abc import Callable
from functools import reduce
from typing import Any

from grader.authoring import Arguments, Case, Draws, InGuest, count

Polynomial = list[int]


def times(p: Polynomial, q: Polynomial) -> Polynomial:
    product = [0] * (len(p) + len(q) - 1)
    for i, a in enumerate(p):
        for j, b in enumerate(q):
            product[i + j] += a * b
    return product


def in_pairs(factors: list[Polynomial]) -> list[Polynomial]:
    """The same product, in half as many factors."""
    return [reduce(times, factors[i : i + 2]) for i in range(0, len(factors), 2)]


def equal_products(rng: Draws, size: int) -> Arguments:
    def coefficient() -> int:
        return rng.randint(0, size**4) * rng.choice((1, -1))

    ps = rng.list(lambda: rng.list(coefficient, min(size + 1, 4), 1), size + 1, 1)
    qs = in_pairs(ps[::-1])
    qs[0] = qs[0] + [0] * rng.randrange(2)
    return (ps, qs, 2) if rng.randrange(2) == 0 else (qs, ps, 1)


def shared_roots(roots: range, rounds: int, *, expanded: bool = False) -> Case:
    """Two products of the same degree and leading coefficient."""
    common = [[-root, 1] for root in roots]
    common = [reduce(times, common)] if expanded else common
    about = f"The products differ, but agree at every integer from {roots[0]} to {roots[-1]}."
    return Case(([[1, 1], *common], [[2, 1], *common], rounds), about)


DIFFERENT_PRODUCTS = [
    Case(([[1]], [[-1]], 1), "The constants differ."),
    Case(([[0, 1]], [[0, 0, 1]], 1), "They agree at 0 and at 1."),
    Case(([[1, 1]], [[1, 1], [1, 1]], 1), "A factor is repeated."),
    Case(([[2**30], [2**30]], [[2**30 - 1], [2**30 + 1]], 1), "They differ by 1, which floats round away."),
    Case(([[2**30], [2**30], [16 * 105 * 101], [1009 * 10007], [65537]], [[0]], 1), "They agree modulo some numbers."),
    shared_roots(range(11), 1, expanded=True),
    Case(([reduce(times, ([-root, 1] for root in range(12)))], [[0]], 1), "The first has the roots 0, 1, …, 11."),
    shared_roots(range(11), 4),
    shared_roots(range(-100, 101), 1),
]


def counted(polynomials: list[Polynomial]) -> list[Polynomial]:
    """The coefficients as integers that count the arithmetic done with them and with its results."""

    def counting(name: str) -> Callable[[int, Any], Any]:
        def operation(a: int, b: Any) -> Any:
            count("operations")
            result = getattr(int, name)(a, b)
            return result if result is NotImplemented else integer(result)

        return operation

    names = [f"__{side}{name}__" for name in ("add", "sub", "mul", "mod") for side in ("", "r")]
    integer = type("int", (int,), {name: counting(name) for name in names})
    return [[integer(coefficient) for coefficient in p] for p in polynomials]


def many_factors(rng: Draws, n: int) -> Arguments:
    """Equal products with n coefficients in all, and no factor in common."""
    ps = [[rng.randint(1, 999), rng.randint(1, 9)] for _ in range(2 * n // 7)]
    qs = in_pairs(rng.sample(ps, len(ps)))
    return InGuest(counted, ps, plain=ps), InGuest(counted, qs, plain=qs), 1
