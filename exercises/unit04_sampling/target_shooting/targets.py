"""Universes to sample, among them some whose hits lie where a careless sampler does not look."""

from collections.abc import Callable

from grader.authoring import Arguments, Box, Case, Draws, InGuest
from reference.sampling import sample_size

EPSILON, DELTA = 0.5, 0.2


def hits_in(start: int, stop: int, step: int) -> Callable[[int], bool]:
    return range(start, stop, step).__contains__


def target(size: int, hits: range, samples: int) -> Arguments:
    """Checks see the true ratio in place of `is_hit`."""
    return range(size), InGuest(hits_in, hits.start, hits.stop, hits.step, plain=len(hits) / size), samples


def enough_samples(size: int, hits: range, about: str) -> Case:
    arguments = target(size, hits, sample_size(len(hits) / size, EPSILON, DELTA))
    return Case(arguments, f"{about} That many samples are enough for ε = {EPSILON} and δ = {DELTA}.")


LARGE = [
    enough_samples(10**9, range(25 * 10**7), "The first quarter are hits."),
    enough_samples(1000, range(500, 1000), "The second half are hits."),
    enough_samples(112 * 10**6, range(0, 112 * 10**6, 2), "Every second element is a hit."),
]

SMALL = [
    Case(target(3, range(1), 1), "Only the first element is a hit."),
    Case(target(3, range(2, 3), 1), "Only the last element is a hit."),
    Case(target(3, range(1, 2), 2), "Only the middle element is a hit."),
]

IS_EVEN = Box(lambda rng, element: element % 2 == 0, "lambda x: x % 2 == 0")


def parameters(rng: Draws, size: int) -> Arguments:
    return rng.randint(1, size) / size, rng.randint(1, size) / size, rng.randint(1, size) / (size + 1)


def small_universe(rng: Draws, size: int) -> Arguments:
    return rng.list(lambda: rng.randint(10, 10 + size), size, 1), IS_EVEN, rng.randint(1, 2 * size)


def is_share_of_hits(answer: float, universe: list[int], is_hit: Box, samples: int) -> bool | str:
    if outside := [element for (element,), _ in is_hit.calls if element not in universe]:
        return f"it tested {outside[0]!r}, which is not in the universe"
    hits, calls = sum(is_hit.results), len(is_hit.calls)
    if calls < samples:
        return f"it made only {calls} of the {samples} calls of `is_hit`"
    share = hits / calls
    return share - 1e-9 < answer < share + 1e-9 or f"{hits} of its {calls} calls of `is_hit` gave True"
