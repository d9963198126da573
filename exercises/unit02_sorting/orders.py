"""Inputs that both exercises of this unit use."""

from collections.abc import Callable

from grader.authoring import Arguments, Draws, Items

Families = dict[str, Callable[[Draws, int], Arguments]]


def distinct(rng: Draws, n: int) -> list[int]:
    """Far apart and in no pattern, so that only comparing them finds their order."""
    return rng.sample(range(1000, 10**9), n)


# The checks on time and on comparisons share the orders between them. A fixed pivot fails both.
_RANDOM: Families = {"random input": lambda rng, n: (distinct(rng, n),)}
TIMED: Families = {**_RANDOM, "reversed input": lambda rng, n: (sorted(distinct(rng, n), reverse=True),)}
COUNTED: Families = {**_RANDOM, "sorted input": lambda rng, n: (sorted(distinct(rng, n)),)}
REPEATS: Families = {
    "equal items": lambda rng, n: (distinct(rng, 1) * n,),
    "items of three values": lambda rng, n: (rng.choices(distinct(rng, 3), k=n),),
}
SORTS = ["sorted", "list.sort", "heapq", "statistics"]


def as_items(families: Families) -> Families:
    def opaque(name: str) -> Callable[[Draws, int], Arguments]:
        return lambda rng, n: (Items(*families[name](rng, n)),)

    return {name: opaque(name) for name in families}


def for_the_median(families: Families) -> Families:
    def with_rank(name: str) -> Callable[[Draws, int], Arguments]:
        return lambda rng, n: (*families[name](rng, n), (n + 1) // 2)

    return {name: with_rank(name) for name in families}
