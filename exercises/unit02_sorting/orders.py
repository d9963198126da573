"""Inputs that both exercises of this unit use."""

from collections.abc import Callable

from grader.authoring import Arguments, Draws

Families = dict[str, Callable[[Draws, int], Arguments]]

ORDERS: Families = {
    "random input": lambda rng, n: (rng.sample(range(1000, 1000 + n), n),),
    "sorted input": lambda rng, n: (list(range(1000, 1000 + n)),),
    "reversed input": lambda rng, n: (list(range(1000 + n, 1000, -1)),),
}
REPEATS: Families = {
    "equal items": lambda rng, n: ([7] * n,),
    "items of three values": lambda rng, n: (rng.choices(range(3), k=n),),
}
SORTS = ["sorted", "list.sort", "heapq", "statistics"]


def for_the_median(families: Families) -> Families:
    def with_rank(name: str) -> Callable[[Draws, int], Arguments]:
        return lambda rng, n: (*families[name](rng, n), (n + 1) // 2)

    return {name: with_rank(name) for name in families}
