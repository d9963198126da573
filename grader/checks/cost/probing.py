"""Runs on a check's families that judge the answer and not the cost: on new inputs, and at sizes in between."""

from bisect import bisect_left
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from itertools import accumulate, islice
from math import gcd, isqrt

from grader.checks.correctness import Correct
from grader.checks.endless import QUICK_STEPS, endless, never_ends
from grader.execution.calls import Call
from grader.inputs.arguments import Arguments
from grader.inputs.draws import Family
from grader.inputs.searching import if_possible
from grader.judging.answers import Fault
from grader.judging.explaining import counterexample
from grader.judging.judge import Judge
from grader.judging.unusual import fair_fault
from grader.judging.verdict import Verdict
from grader.sandbox.guest.protocol import Options

_RANDOM_SIZES = 2
_STEERED_SIZES = 4
_SEEDS = 4  # at a size that is not listed, chance may play a part that the author ruled out for the listed ones
_SHAPES: list[Callable[[int], bool]] = [
    lambda n: n.bit_count() == 1,
    lambda n: (n + 1).bit_count() == 1,
    lambda n: pow(3, n.bit_length(), n) == 0,
    lambda n: isqrt(n) ** 2 == n,
]


@dataclass
class Probes:
    """`checked` names the families whose answers must be right. A run may take `steps`."""

    judge: Judge
    families: Mapping[str, Family]
    checked: Collection[str]
    sizes: Sequence[int]
    smallest: int
    variable: str
    steps: int

    def failure(self, places: Sequence[tuple[str, int]]) -> Verdict | None:
        """Tries each family at its size."""
        for family, size in places:
            if not (fault := self._fault(family, size)):
                continue
            if not fault.outcome.exhausted:
                return self.wrong(family, size, fault)
            looping = self.looping(family, size) if fault.outcome.stopped else None
            return looping or self._placed(family, size, counterexample(self.judge, fault))
        return None

    def new_places(self) -> list[tuple[str, int]]:
        """Sizes beside the code's constants, a few at random, and for each family a large input not seen before."""
        rng, between, names = self.judge.seeds.inputs("sizes"), self._between, list(self.checked)
        numbers = (n for n in self.judge.constants if isinstance(n, int) and between[0] <= n < between[-1])
        beside = (between[(n - between[0]) // between.step + more] for n in numbers for more in (1, 0))
        steered = islice(dict.fromkeys(size for size in beside if size not in self.sizes), _STEERED_SIZES)
        places = [(name, size) for size in steered for name in names]

        def at_random(low: int, high: int) -> int:
            return between[bisect_left(between, min(high, low * (high / low) ** rng.random()))]

        for name in rng.choices(names, k=_RANDOM_SIZES) if names else ():
            places.append((name, at_random(max(between[0], self.sizes[0] // 8), self.sizes[-2])))
        for name in names:
            places.append((name, self.sizes[-1] if self._varies(name) else at_random(*self.sizes[-2:])))
        return sorted(dict.fromkeys(places), key=lambda place: place[1])

    def wrong(self, family: str, size: int, fault: Fault) -> Verdict:
        """The failure for a wrong answer, at the least size found at which the family shows one."""
        found = {size: fault}

        def is_wrong(smaller: int) -> bool:
            if (fault := self._fault(family, smaller)) and not fault.outcome.exhausted:
                found[smaller] = fault
            return smaller in found

        bisect_left(self._between, True, hi=bisect_left(self._between, size), key=is_wrong)
        return self._placed(family, min(found), counterexample(self.judge, found[min(found)], own_hint=False))

    def looping(self, family: str, size: int) -> Verdict | None:
        """The failure, if a run that was stopped at this size is endless and not merely slow."""
        if not self.judge.program.runtime.repeatable:
            return None

        def is_slow(smaller: int) -> bool:
            call = if_possible(lambda: self._call(family, smaller))
            return not call or self.judge.measure(call, Options(seed), QUICK_STEPS).exhausted

        seed = next(self.judge.seeds.calls("looping"))
        first = bisect_left(range(size), True, lo=min(self.smallest, size), key=is_slow)
        if first - 2 < self.smallest or is_slow(first - 2):  # odd and even sizes may differ in kind
            return None
        least = self._between[bisect_left(self._between, first)]
        for tried in dict.fromkeys((first, least)):  # the first shows the jump, and the other is a valid input
            call = self._valid_call(family, tried)
            if not call or not (fault := never_ends(self.judge, call, seed)):
                return None
        fault = fair_fault(self.judge, fault.outcome, self.judge.answers.missing) if fault else None
        return self._placed(family, least, endless(self.judge, fault)) if fault else None

    @cached_property
    def _between(self) -> range:
        """The sizes that may be tried. A family may need multiples of 2, 3 or 4, so they keep a shared remainder."""
        first = self.sizes[0]
        step = gcd(12, *(size - first for size in self.sizes))
        least = min(first, max(self.smallest, 16))
        return range(least + (first - least) % step, self.sizes[-1] + 1, step)

    def _fault(self, family: str, size: int) -> Fault | None:
        judge, call = self.judge, self._valid_call(family, size)
        if not call:
            return None
        fault_of = judge.answers.fault if family in self.checked else judge.answers.missing
        fault = None
        for seed in islice(judge.seeds.calls("probe", family, size), _SEEDS):
            outcome = judge.measure(call, Options(seed), self.steps)
            if outcome.raised and outcome.raised.in_c:  # our limit, not their fault
                return None
            if size in self.sizes:
                return fault_of(outcome)
            fault = fair_fault(judge, outcome, fault_of)
            if not fault or not outcome.by_chance:
                break
        return fault

    def _call(self, family: str, size: int) -> Call:
        return self.judge.function.call(self.families[family](self.judge.seeds.inputs("probe", family, size), size))

    def _valid_call(self, family: str, size: int) -> Call | None:
        """None if the family cannot make this size, or the input lacks a shape that the exercise's others all have."""
        if size in self.sizes:
            return self._call(family, size)
        if not (call := if_possible(lambda: self._call(family, size))):
            return None
        for position, extent in enumerate(map(_extent, call.arguments)):
            if extent and _stands_out(extent, partial(self._extents, family, position)):
                return None
        return call

    def _extents(self, family: str, position: int) -> Iterator[int]:
        return filter(None, (_extent(known[position]) for known in self._known(family) if position < len(known)))

    def _known(self, family: str) -> Iterator[Arguments]:
        """Inputs that the author vouches for."""
        rng = self.judge.seeds.inputs("known")
        for check in self.judge.function.checks:
            if isinstance(check, Correct):
                yield from check.examples
                if check.inputs:  # if it raises, that is for its own check to report
                    draws = (partial(check.inputs, rng, 1 + number % check.up_to) for number in range(20))
                    yield from filter(None, map(if_possible, draws))
        yield from (self._call(family, size).arguments for size in self.sizes)

    def _varies(self, family: str) -> bool:
        rng = self.judge.seeds.inputs()
        before = rng.getstate()
        self.families[family](rng, self.sizes[0])
        return rng.getstate() != before

    def _placed(self, family: str, size: int, verdict: Verdict) -> Verdict:
        return replace(verdict, message=f"On {family} with {self.variable} = {size:,}, {verdict.message}")


def _stands_out(extent: int, others: Callable[[], Iterator[int]]) -> bool:
    """Whether all the others have a shape or a factor that it lacks."""
    lacks_shape = any(not shape(extent) and all(map(shape, others())) for shape in _SHAPES)
    return lacks_shape or all(extent % factor for factor in accumulate(others(), gcd))


def _extent(argument: object) -> int:
    if isinstance(argument, list | tuple | str):
        return len(argument)
    return abs(argument) if isinstance(argument, int) else 0
