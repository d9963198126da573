"""Puts what a check of growth has measured into words and curves."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import inf

from grader.checks.cost.bounds import Bound
from grader.checks.cost.measuring import Costs, OverCap
from grader.execution import causes
from grader.judging.explaining import chance_remark
from grader.judging.verdict import Verdict
from grader.report.evidence import TIME, Curve, Evidence, Note, Point
from grader.sandbox.runtime import STEPS_A_NANOSECOND
from grader.statistics.growth import Excess, excess


@dataclass(frozen=True)
class Requirement:
    """What a check of growth asks for. The fields are those of `Growth`."""

    bound: Bound
    noun: str
    sizes: Sequence[int]
    limit: float
    expected: bool
    theory: Bound | None


@dataclass
class Description:
    """CPU times differ from run to run, so they stand only in curves, which a report files under its timing."""

    check: Requirement
    costs: Costs
    means: dict[tuple[str, int], float]
    stopped: int | None = None  # the size at which the failing family was cut off

    def within(self) -> Verdict:
        check, costs = self.check, self.costs
        worst = max(map(self._excess, costs.families), key=lambda found: found.factor)
        summary = f"Its {check.noun} grew within O({check.bound.label}), up to {self._at(check.sizes[-1])}."
        evidence = self._curves(worst.family, failed=False)
        if costs.timed:
            return Verdict("passed", summary, evidence=evidence)
        spent = max(run.steps / costs.allowance(size) for (_, size), runs in costs.runs.items() for run in runs)
        growth = 0 if check.expected else worst.factor / check.limit  # two runs say little of a mean
        return Verdict("passed", summary, evidence=evidence + self._theory(), margin=min(1, max(spent, growth)))

    def grows(self, by: Excess) -> Verdict:
        check, label = self.check, self.check.bound.label
        times = self.means[by.family, by.high] / self.means[by.family, by.low]
        allowed = check.bound.of(by.high) / check.bound.of(by.low)
        message = (
            f"On {by.family}, going from {self._at(by.low)} to {by.high:,} multiplied your {check.noun} by "
            f"{'more than ' if self.stopped == by.high else ''}{_rounded(times)}. With O({label}) it would "
            + (f"be multiplied by about {_rounded(allowed)}." if allowed > 1 else "stay about the same.")
            + self._chance_remark(by.family)
        )
        summary, curves = f"Its {check.noun} grew faster than O({label}).", self._curves(by.family, anchor=by.low)
        return Verdict("failed", summary, "" if self.costs.timed else message, curves)

    def over_cap(self, over: OverCap) -> Verdict:
        check, program = self.check, self.costs.judge.program
        at = f"On {over.family} with {self._at(over.size)}"
        if raised := over.outcome.raised:
            summary = "It ran out of memory or of depth for recursion on a large input."
            note = Note(text="Where it stopped.", lines=causes.traceback(program, raised))
            return Verdict("failed", summary, f"{at}, it {causes.exception(program, raised)}", [note])
        if self.costs.meter == "steps" and self.means:
            self.means[over.family, over.size], self.stopped = self.costs.allowance(over.size), over.size
        if self.means and (by := self._excess(over.family)).factor > check.limit:
            return self.grows(by)
        stopped = f"{at}, it was stopped after more than {self.costs.cap:g} times the steps of the model solution."
        if not self.stopped:
            why = "Fix its running time first." if self.means else "Either a loop never ends, or it does far too much."
            return Verdict("failed", "It is too slow to measure.", f"{stopped} {why}")
        summary = "It is too slow by a constant factor."
        message = f"{summary} {stopped} Until then it grew as allowed, so look for needless work in each step."
        return Verdict("failed", summary, message, self._curves(over.family), own_hint=False)

    def _at(self, size: int) -> str:
        return f"{self.check.bound.variable} = {size:,}"

    def _excess(self, family: str) -> Excess:
        return excess({key: mean / self.check.bound.of(key[1]) for key, mean in self.means.items()}, family)

    def _chance_remark(self, family: str) -> str:
        runs = [run for (name, _), done in self.costs.runs.items() if name == family for run in done]
        smallest = {name: mean for (name, size), mean in self.costs.means().items() if size == self.check.sizes[0]}
        unlucky = smallest.get(family, inf) > 1.5 * min(smallest.values(), default=0)  # others do not cost as much
        return chance_remark(self.costs.judge.program, runs) if self.check.expected and unlucky else ""

    def _curves(self, worst: str, *, failed: bool = True, anchor: int = 0) -> list[Evidence]:
        """A curve a family, with the bound drawn through its cost at the size `anchor`, or else the smallest."""
        bound = self.check.bound
        unit, worth = (TIME, 1000 * STEPS_A_NANOSECOND) if self.costs.timed else (self.costs.meter, 1)

        def curve(family: str) -> Curve:
            means = {size: mean / worth for (name, size), mean in sorted(self.means.items()) if name == family}
            base = anchor if anchor in means else min(means)
            scale = means[base] / bound.of(base)
            points = [Point(n, round(means[n]), round(scale * bound.of(n), 1), n == self.stopped) for n in means]
            passed = not failed or (family != worst and self._excess(family).factor <= self.check.limit)
            return Curve(
                family=family, unit=unit, variable=bound.variable, bound=bound.label, points=points, passed=passed
            )

        return list(map(curve, sorted({name for name, _ in self.means}, key=lambda name: (name != worst, name))))

    def _theory(self) -> list[Evidence]:
        check = self.check
        if not check.theory:
            return []
        family, size = next(iter(self.costs.families)), check.sizes[-1]
        text = (
            f"On {family} with {self._at(size)}, it averaged {self.means[family, size]:,.0f} {self.costs.meter}. "
            f"The textbook's version averages {check.theory.label} = {check.theory.of(size):,.0f}."
        )
        return [Note(text=text)]


def _rounded(number: float) -> str:
    return f"{number:,.0f}" if number >= 10 else f"{number:.1f}".removesuffix(".0")
