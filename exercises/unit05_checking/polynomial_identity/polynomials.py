"""Products of polynomials that are equal, or nearly so."""

from collections.abc import Callable
from functools import reduce
from typing import Any

from grader.authoring import Arguments, Case, Draws, InGuest, count

Polynomial = list[int]

SIZES = (70, 350, 1750)  # coefficients in all; the last gives degree 500
POPULAR = (10**6 + 3, 10**9 + 7, 10**9 + 9, 998244353, 2**31 - 1, 2**16 + 1)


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


def shared_roots(rng: Draws, roots: range, rounds: int, *, expanded: bool = False) -> Case:
    """Two products of the same degree and leading coefficient."""
    common, constant = [[-root, 1] for root in roots], rng.randrange(2**30)
    common = [reduce(times, common)] if expanded else common
    about = f"The products differ, but agree at every integer from {roots[0]} to {roots[-1]}."
    return Case(([[constant, 1], *common], [[constant + 1, 1], *common], rounds), about)


def agree_at_chosen_points(rng: Draws, size: int) -> Arguments:
    """Different products. A confirmation favours the numbers in the code as the points at which they agree."""
    roots = {rng.randint(1 - 2**31, 2**31 - 1) for _ in range(4 * size)} | set(POPULAR[:size])
    common, constant = [[-root, 1] for root in sorted(roots)], rng.randrange(2**30)
    return [[constant], *common], [[constant + 1], *common], 200


def different_products(rng: Draws) -> list[Case]:
    c, large = rng.randrange(2, 10**6), rng.randrange(2**29, 2**30)
    moduli = [[2**30], [2**30], [16 * 105 * 101], [1009 * 10007], [65537], [c]]
    roots = reduce(times, ([-root, 1] for root in range(12)))
    return [
        Case(([[c]], [[-c]], 1), "The constants differ."),
        Case(([[0, c]], [[0, 0, c]], 1), "They agree at 0 and at 1."),
        Case(([[0, c]], [[0, 0, c]], 200), "They agree at 0 and at 1."),
        Case(([[c, 1]], [[c, 1], [c, 1]], 1), "A factor is repeated."),
        Case(([[large], [large]], [[large - 1], [large + 1]], 1), "They differ by 1, which floats round away."),
        Case((moduli, [[0]], 1), "They agree modulo some numbers."),
        Case(([roots, [c]], [[0]], 1), "The first has the roots 0, 1, …, 11."),
        shared_roots(rng, range(11), 1, expanded=True),
        shared_roots(rng, range(11), 4),
        shared_roots(rng, range(11), 200),
        shared_roots(rng, range(-249, 250), 1),
        shared_roots(rng, range(499), 1),
        *(nearly_equal(rng, n) for n in SIZES),
        long_factor(rng),
    ]


def long_factor(rng: Draws) -> Case:
    p = [rng.randint(1, 999) for _ in range(161)]
    degree = rng.randrange(140, 159)
    q = [*p[:degree], p[degree] + 1, p[degree + 1] - 1, *p[degree + 2 :]]
    return Case(([p], [q], 1), f"Only the coefficients of degrees {degree} and {degree + 1} differ.")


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


def equal_factors(rng: Draws, n: int) -> tuple[list[Polynomial], list[Polynomial]]:
    """Equal products with n coefficients in all, and no factor in common."""
    ps = [[rng.randint(1, 999), rng.randint(1, 9)] for _ in range(2 * n // 7)]
    return ps, in_pairs(rng.sample(ps, len(ps)))


def _counting(ps: list[Polynomial], qs: list[Polynomial]) -> Arguments:
    return InGuest(counted, ps, plain=ps), InGuest(counted, qs, plain=qs), 1


def many_factors(rng: Draws, n: int) -> Arguments:
    return _counting(*equal_factors(rng, n))


def exchanged(rng: Draws, n: int) -> Arguments:
    return _counting(*reversed(equal_factors(rng, n)))


def nearly_equal(rng: Draws, n: int) -> Case:
    """Like `many_factors`, and with the same first and last coefficient on both sides."""
    ps, qs = equal_factors(rng, n)
    index = rng.randrange(len(qs) * 3 // 4, len(qs))
    qs[index][1] += 1
    arguments = _counting(ps, qs) if n < SIZES[-1] else (ps, qs, 1)  # counting would stop code that is only slow
    return Case(arguments, f"The products would be equal if `qs[{index}][1]` were smaller by 1.")
