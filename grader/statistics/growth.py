"""Whether cost outgrows a bound. A suspect gets more runs before it fails than others need to pass."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from math import exp, inf, sqrt

# After so many runs, a ratio of this many times the limit is beyond chance. So is one that is four
# standard errors over the limit.
ROUNDS = ((3, inf), (4, 4.0), (12, 1.8), (32, 1.3), (96, 1.0))
_ENOUGH_FOR_A_SPREAD = 12

Costs = Mapping[tuple[str, int], float]  # the mean cost ÷ the bound, by family and size


@dataclass(frozen=True)
class Excess:
    """How many times faster than the bound a family's cost grew, from one size to a larger."""

    factor: float
    family: str
    low: int
    high: int


def excess(costs: Costs, family: str) -> Excess:
    """From whichever lower size shows most, so that padding small inputs hides nothing.

    The bound speaks of the worst input, so at the lower size the most expensive family counts.
    """
    high = max(size for name, size in costs if name == family)
    worst: dict[int, float] = {}
    for (_, size), cost in costs.items():
        if size < high:
            worst[size] = max(cost, worst.get(size, 0))
    low = min(worst, key=worst.__getitem__, default=high)
    return Excess(costs[family, high] / worst[low] if worst else 1.0, family, low, high)


def exceeds(ratio: Callable[[int], float], limit: float, first: int, spread: Callable[[], float]) -> bool:
    """Whether the true ratio is over the limit, given its estimate from any number of runs.

    `spread()` is the standard deviation of a run's cost as a share of its mean, and 0 where chance plays no part.
    """
    for runs, beyond_chance in ((first, inf), *ROUNDS):
        estimate = ratio(runs)
        if estimate <= limit:
            return False
        if runs >= _ENOUGH_FOR_A_SPREAD or (runs > first and spread() == 0):
            beyond_chance = min(beyond_chance, exp(4 * spread() * sqrt(2 / runs)))
        if estimate > beyond_chance * limit:
            break
    return True


def too_fast(
    cost: Callable[[str, int, int], float],
    families: Iterable[str],
    sizes: Sequence[int],
    limit: float,
    first: int,
    spread: Callable[[str], float],
) -> Excess | None:
    """The family that breaks the bound, if any. `cost(family, size, runs)` is a mean cost ÷ the bound."""
    families = list(families)
    costs = {(family, size): cost(family, size, first) for size in sizes for family in families}

    def breaks(family: str) -> bool:
        def ratio(runs: int) -> float:
            costs.update({(family, size): cost(family, size, runs) for size in sizes})
            return excess(costs, family).factor

        def rises(low: int, high: int, by: float) -> bool:
            noisy = spread(family) > 0
            for runs in (first, *(runs for runs, _ in ROUNDS if noisy)):
                if cost(family, high, runs) > limit**by * cost(family, low, runs) and (runs > first or not noisy):
                    return True
            return False

        if not exceeds(ratio, limit, first, lambda: spread(family)):
            return False
        # One jump, as when code changes method at some size, is not growth: cost must rise twice running.
        *lower, below, top = sizes
        if not rises(below, top, 1 / 4):
            return False
        if not lower or rises(lower[-1], below, 1 / 8):
            return True
        for _ in range(3):  # an exponential cost ÷ a power falls at first, and rises only near the top
            if not (middle := _between(below, top)):
                return below == sizes[-2]
            if not rises(middle, top, 1 / 8):
                return False
            if rises(below, middle, 1 / 8):
                return True
            below = middle
        return False

    suspects = sorted(families, key=lambda family: -excess(costs, family).factor)
    return next((excess(costs, family) for family in suspects if breaks(family)), None)


def _between(low: int, high: int) -> int | None:
    """A size about half-way on a log scale. Between powers of two it is one, since a family may need that."""
    middle = round(sqrt(low * high))
    if low.bit_count() == high.bit_count() == 1:
        middle = 1 << middle.bit_length() - 1
    return middle if low < middle < high else None
