"""Wald's sequential test of a probability, cut off where that is provably safe."""

from dataclasses import dataclass
from functools import cache, cached_property
from math import log, sqrt

FALSE_FAILURE = 1e-6  # for a whole submission; each test gets a share as its `risk`
MISS = 1e-3  # for each test
CONFIRMING_MISS = 0.03  # which takes half of the trials, and follows a test that has kept MISS


@dataclass(frozen=True)
class Plan:
    """Fails a rate of at most `bound` with probability ≤ `risk`; passes one of `worse` with ≤ `miss`.

    Under the bound the likelihood ratio is a supermartingale, so by Ville's inequality it ever reaches
    1/risk with probability ≤ risk, however long the test runs. The cut-off passes whatever is undecided,
    which can only lower that; it comes once so little is undecided that `miss` holds too.
    """

    bound: float
    worse: float
    risk: float
    miss: float = MISS

    @cached_property
    def _weights(self) -> tuple[float, float]:
        """What a trial with the event, and one without, adds to the log of the likelihood ratio."""
        bound, worse = max(self.bound, 1e-15), min(self.worse, 1 - 1e-15)
        return log(worse / bound), log((1 - worse) / (1 - bound))

    def _crossed(self, trials: int, events: int) -> bool | None:
        evidence = events * self._weights[0] + (trials - events) * self._weights[1]
        return False if evidence >= -log(self.risk) else True if evidence <= log(0.9 * self.miss) else None

    @cached_property
    def _earliest(self) -> int:
        """The cut-off is no sooner than a typical failure, which spares most runs from computing it."""
        return int(-log(self.risk) / (self.worse * self._weights[0] + (1 - self.worse) * self._weights[1]))

    @cached_property
    def cutoff(self) -> int:
        undecided, passed, trials = {0: 1.0}, 0.0, 0
        while trials < self._earliest or passed + sum(undecided.values()) > 0.999 * self.miss:
            trials += 1
            reached = {
                events: undecided.get(events, 0) * (1 - self.worse) + undecided.get(events - 1, 0) * self.worse
                for events in range(min(undecided, default=0), max(undecided, default=0) + 2)
            }
            passed += sum(chance for events, chance in reached.items() if self._crossed(trials, events))
            undecided = {events: p for events, p in reached.items() if self._crossed(trials, events) is None}
        return trials

    def verdict(self, trials: int, events: int) -> bool | None:
        """True to pass, False to fail, None to go on."""
        crossed = self._crossed(trials, events)
        if crossed is None and trials >= self._earliest and trials >= self.cutoff:
            return True
        return crossed


@cache
def plan(bound: float, worse: float, risk: float, miss: float) -> Plan:
    return Plan(bound, worse, risk, miss)


def interval(trials: int, events: float) -> tuple[float, float]:
    """Wilson's 95% interval. It describes the sample; the verdict does not rest on it."""
    z = 1.96
    centre = (events + z * z / 2) / (trials + z * z)
    half = z * sqrt(max(0, events * (trials - events) / trials) + z * z / 4) / (trials + z * z)
    return max(0.0, centre - half), min(1.0, centre + half)
