"""Whether cost outgrows a bound. A suspect gets more runs before it fails than others need to pass."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from math import inf

# After so many runs, a ratio of this many times the limit is beyond chance.
ROUNDS = ((4, 4.0), (12, 1.8), (32, 1.3), (96, 1.0))
_STEADY_RUNS = 3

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

    The bound speaks of the worst input, so at the lower size the dearest family counts.
    """
    high = max(size for name, size in costs if name == family)
    worst: dict[int, float] = {}
    for (_, size), cost in costs.items():
        if size < high:
            worst[size] = max(cost, worst.get(size, 0))
    low = min(worst, key=worst.__getitem__, default=high)
    return Excess(costs[family, high] / worst[low] if worst else 1.0, family, low, high)


def exceeds(ratio: Callable[[int], float], limit: float, first: int, steady: Callable[[], bool]) -> bool:
    """Whether the true ratio is over the limit, given its estimate from any number of runs.

    `steady()` tells whether the runs so far made no random choice and cost alike, so that more would not help.
    """
    rounds = ((first, inf), *((_STEADY_RUNS, inf),) * (first < _STEADY_RUNS), *ROUNDS)
    for runs, beyond_chance in rounds:
        estimate = ratio(runs)
        if estimate <= limit:
            return False
        if estimate > beyond_chance * limit or (runs >= _STEADY_RUNS and steady()):
            break
    return True


def too_fast(
    cost: Callable[[str, int, int], float],
    families: Iterable[str],
    sizes: Sequence[int],
    limit: float,
    first: int,
    steady: Callable[[str], bool],
) -> Excess | None:
    """The family that breaks the bound, if any. `cost(family, size, runs)` is a mean cost ÷ the bound."""
    families = list(families)
    costs = {(family, size): cost(family, size, first) for size in sizes for family in families}

    def breaks(family: str) -> bool:
        def ratio(runs: int) -> float:
            costs.update({(family, size): cost(family, size, runs) for size in sizes})
            return excess(costs, family).factor

        def last_step() -> float:
            return costs[family, sizes[-1]] / costs[family, sizes[-2]]

        if not exceeds(ratio, limit, first, lambda: steady(family)):
            return False
        # One jump, as when code changes method at some size, is not growth: the last step must rise too.
        if last_step() <= limit**0.25 and not steady(family):
            ratio(ROUNDS[-1][0])
        return bool(last_step() > limit**0.25) and excess(costs, family).factor > limit

    suspects = sorted(families, key=lambda family: -excess(costs, family).factor)
    return next((excess(costs, family) for family in suspects if breaks(family)), None)
