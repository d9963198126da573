"""Universes to sample, among them some whose hits lie where a careless sampler does not look."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from math import ceil, log, sqrt
from typing import Any

from grader.authoring import Arguments, Box, Case, Draws, InGuest
from reference.sampling import sample_size

DELTA = 0.2

Tally = tuple[float, int, int, int, int]


def hits_in(start: int, stop: int, step: int) -> Callable[[int], bool]:
    return range(start, stop, step).__contains__


def target(size: int, hits: range, samples: int) -> Arguments:
    """Checks see the true ratio in place of `is_hit`."""
    return range(size), InGuest(hits_in, hits.start, hits.stop, hits.step, plain=len(hits) / size), samples


def enough_samples(size: int, hits: range, epsilon: float, about: str, kind: type[Any] | None = None) -> Case:
    universe, is_hit, samples = target(size, hits, sample_size(len(hits) / size, epsilon, DELTA))
    about += f" That many samples are enough for ε = {epsilon} and δ = {DELTA}."
    return Case((kind(universe) if kind else universe, is_hit, samples), about)


def large_universes(rng: Draws) -> list[Case]:
    size, short = rng.randrange(9 * 10**8, 10**9), rng.randrange(1500, 2000)
    # Regular steps through these two, as many as there are samples, have an even length.
    even, also_even = (
        2 * sample_size(*both, DELTA) * rng.randrange(10**4, 10**5) for both in ((0.5, 0.5), (0.25, 0.1))
    )
    return [
        enough_samples(even, range(0, even, 2), 0.5, "Every second element is a hit."),
        enough_samples(size, range(size // 4), 0.5, "The first quarter are hits."),
        enough_samples(short, range(short - short // 8, short), 0.8, "The last eighth are hits.", list),
        enough_samples(10**9, range(10**9 - size // 40, 10**9), 0.8, "Only elements near the end are hits."),
        enough_samples(also_even, range(0, also_even // 2, 2), 0.1, "Every second of the first half is a hit."),
    ]


def too_far(answer: float, universe: object, ratio: float, samples: int) -> bool:
    """By more than the least ε for which that many samples are enough."""
    return not abs(answer - ratio) <= ratio * sqrt(3 * log(2 / DELTA) / (ratio * samples))


SMALL = [
    Case(target(3, range(1), 1), "Only the first element is a hit."),
    Case(target(2, range(1, 2), 1), "Only the last element is a hit."),
    Case(target(3, range(1, 2), 2), "Only the middle element is a hit."),
]

IS_EVEN = Box(lambda rng, element: element % 2 == 0, "lambda x: x % 2 == 0")


def parameters(rng: Draws, size: int) -> Arguments:
    """Larger sizes also give smaller orders of magnitude."""
    ratio, epsilon, delta = rng.randint(1, size) / size, rng.randint(1, size) / size, rng.randint(1, size) / (size + 1)
    return tuple(x / 10 ** rng.randint(0, size // every) for x, every in ((ratio, 4), (epsilon, 8), (delta, 1)))


def is_sample_size(answer: int, ratio: float, epsilon: float, delta: float) -> bool | str:
    """The order of the operations may change the last digits of a float."""
    exact = 3 * log(2 / delta) / (ratio * epsilon**2)
    return ceil(exact * (1 - 1e-14)) <= answer <= ceil(exact * (1 + 1e-14)) or f"the formula gives {ceil(exact)}"


def small_universe(rng: Draws, size: int) -> Arguments:
    return rng.list(lambda: rng.randint(10, 10 + size), size, 1), IS_EVEN, rng.randint(1, 2 * size)


def any_universe(rng: Draws, size: int) -> Arguments:
    start, step = rng.randint(-999, 999), rng.choice((1, -1, 2))
    universe = range(start, start + step * rng.randint(1, 10 ** rng.randint(1, 9)), step)
    return rng.choice((universe, tuple(universe[:50]), list(universe[:500]))), size


def tallied(estimate: Any, universe: Sequence[int], samples: int) -> Tally:
    """The estimate of the share of multiples of 3, and the calls, hits, strangers and elements that `is_hit` saw."""
    tested: list[int] = []

    def is_hit(element: int) -> bool:
        tested.append(element)
        return element % 3 == 0

    members = universe if isinstance(universe, range) else set(universe)
    share = estimate(universe, is_hit, samples)
    return share, len(tested), sum(x % 3 == 0 for x in tested), sum(x not in members for x in tested), len(set(tested))


def agrees_with_tally(tally: Tally, universe: Sequence[int], samples: int) -> bool | str:
    share, calls, hits, strangers, distinct = tally
    if strangers:
        return "it tested something that is not in the universe"
    if calls < samples:
        return f"it made only {calls} of the {samples} calls of `is_hit`"
    if (room := min(samples, len(universe))) >= 40 and distinct < room / 4:  # by chance: less than once in 10¹⁵
        return f"its {calls} samples were only {distinct} different elements, so they are not independent"
    return abs(share - hits / calls) < 1e-9 or f"{hits} of its {calls} calls of `is_hit` gave True"


def spread(estimate: Any, universe: range, samples: int) -> tuple[int, int]:
    """How many different elements it tests, and how many different distances lie between neighbours among them."""
    tested: set[int] = set()

    def is_hit(element: int) -> bool:
        tested.add(element)
        return element % 3 == 0

    estimate(universe, is_hit, samples)
    return len(tested), len({y - x for x, y in pairwise(sorted(tested))})


def sparse_and_dense(rng: Draws) -> list[Case]:
    size = rng.randrange(900, 1100)
    return [
        Case((range(rng.randrange(10**8, 10**9)), 200), "Independent draws do not lie at regular steps."),
        Case((range(size), size), "That many independent draws reach about 63% of the elements."),
    ]


def looks_dependent(counts: tuple[int, int], universe: range, samples: int) -> bool:
    """By chance, less than once in 10⁷: McDiarmid's inequality bounds the number of different elements."""
    (distinct, gaps), size = counts, len(universe)
    expected = size * (1 - (1 - 1 / size) ** samples)
    return abs(distinct - expected) > 3 * sqrt(samples) or (size >= samples**2 and gaps < samples / 2)


def is_share_of_hits(answer: float, universe: list[int], is_hit: Box, samples: int) -> bool | str:
    if outside := [element for (element,), _ in is_hit.calls if element not in universe]:
        return f"it tested {outside[0]!r}, which is not in the universe"
    hits, calls = sum(is_hit.results), len(is_hit.calls)
    if calls < samples:
        return f"it made only {calls} of the {samples} calls of `is_hit`"
    share = hits / calls
    return share - 1e-9 < answer < share + 1e-9 or f"{hits} of its {calls} calls of `is_hit` gave True"
