"""Holds the growth of cost to a bound, on the worst family of inputs."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from math import inf
from typing import ClassVar

from grader import causes
from grader.checks.bounds import Bound
from grader.checks.check import Check, Verdict, counterexample
from grader.checks.costs import PATIENCE, Costs, Family, OverCap, WentWrong
from grader.errors import ExerciseError
from grader.evidence import TIME, Curve, Evidence, Note, Point
from grader.judge import Judge
from grader.report import Kind
from grader.sandbox.runtime import STEPS_A_NANOSECOND
from grader.statistics.growth import Excess, excess, too_fast

_NOUNS = {"steps": "work", "bytes": "memory"}
_TIMED_LIMIT = 2.5  # to fail by the clock, code must grow this much too fast, and be this much slower than the model
_TIMED_SPAN = 8


@dataclass(eq=False, kw_only=True)
class Growth(Check):
    """Cost grows no faster than `bound`. Each of `families`, by name, maps (rng, size) to arguments.

    `meter` is "steps", "calls", "bytes", or a count such as "comparisons". With `expected`, the bound is on
    the mean cost. The check fails if cost ÷ bound rises more than `limit` times (1.4, or 2 for bytes) towards
    the largest of `sizes`, or if a run takes `cap` times the model's steps (50, or 200 for bytes). To explain the
    latter it tries smaller sizes, down to `smallest`. `theory` is an exact formula for the cost, shown beside it.
    """

    bound: Bound
    families: Mapping[str, Family]
    sizes: Sequence[int]
    meter: str = "steps"
    expected: bool = False
    limit: float = 0
    cap: float = 0
    smallest: int = 2
    check_answers: bool = True
    theory: Bound | None = None
    _calibration: dict[int, float] = field(default_factory=dict, init=False, repr=False)

    kind: ClassVar[Kind] = "complexity"

    def __post_init__(self) -> None:
        super().__post_init__()
        self.limit = self.limit or (2 if self.meter == "bytes" else 1.4)
        self.cap = self.cap or (200 if self.meter == "bytes" else 50)  # tracing memory slows deep recursion
        if not isinstance(self.bound, Bound):
            raise ExerciseError("`bound` is a Bound, such as linear(), n_log_n() or power(2).")
        if not isinstance(self.families, Mapping) or not self.families:
            raise ExerciseError('`families` names each kind of input: {"random input": lambda rng, n: (...,)}.')
        if len(self.sizes) < 2 or list(self.sizes) != sorted(set(self.sizes)) or self.sizes[0] < 1:
            raise ExerciseError(f"`sizes` is two or more positive sizes in rising order, not {self.sizes!r}.")

    @property
    def grades_speed(self) -> bool:
        return self.meter == "steps"

    @property
    def noun(self) -> str:
        return _NOUNS.get(self.meter, self.meter)

    @property
    def detail(self) -> str:
        return (
            f"{'Mean ' + self.noun if self.expected else self.noun.capitalize()} may grow as O({self.bound.label}), "
            f"measured for {self.bound.variable} from {self.sizes[0]:,} to {self.sizes[-1]:,} on "
            f"{', '.join(self.families)}. A run may take at least {self.cap:g} times the steps of the model solution."
        )

    def run(self, judge: Judge) -> Verdict:
        calibration = self._calibration if judge.program.runtime.repeatable else {}
        first = 2 if self.expected else 1
        costs = Costs(judge, calibration, self.families, self.meter, self.cap, first, self.check_answers)
        if self.grades_speed:
            costs.bound, costs.base = self.bound.of, self.sizes[0]
        verdict = self._judge(costs)
        return self._without_figures(verdict) if costs.timed else verdict

    def adapt_to_clock(self) -> None:
        if self.meter != "steps":
            return
        self.limit = max(self.limit, _TIMED_LIMIT)
        if self.sizes[-1] < _TIMED_SPAN * self.sizes[0] or "log" in self.bound.label:
            raise ExerciseError(
                f"CPU time, the numpy runtime's meter, separates only whole powers, and only over a wide range. Give "
                f"{self.name!r} a bound without a logarithm, and a largest size {_TIMED_SPAN} times the smallest."
            )

    def _without_figures(self, verdict: Verdict) -> Verdict:
        """Times differ from run to run, so they stand only in the curves, which a report files under its timing."""
        if not any(isinstance(piece, Curve) for piece in verdict.evidence):
            return verdict
        scale = 1000 * STEPS_A_NANOSECOND
        curves: list[Evidence] = [
            replace(
                curve, unit=TIME, points=[replace(p, cost=p.cost / scale, bound=p.bound / scale) for p in curve.points]
            )
            for curve in verdict.evidence
            if isinstance(curve, Curve)
        ]
        return replace(verdict, message="", margin=None, evidence=curves)

    def _judge(self, costs: Costs) -> Verdict:
        judge, first = costs.judge, costs.first

        def relative(family: str, size: int, runs: int) -> float:
            return costs.mean(family, size, runs) / self.bound.of(size)

        try:
            broken = too_fast(relative, self.families, self.sizes, self.limit, first, costs.spread)
        except WentWrong as wrong:
            return counterexample(judge, wrong.fault, own_hint=False)
        except OverCap as over:
            return self._over_cap(costs, over)
        means = {key: mean for key, mean in _means(costs).items() if key[1] in self.sizes}
        if broken and (not costs.timed or means[broken.family, broken.high] > _TIMED_LIMIT * costs.model(broken.high)):
            return self._grows(costs, means, broken)
        while self.grades_speed and judge.findings.too_slow:  # what other checks gave up on gets more patience
            slow, fault_of = judge.findings.too_slow.pop(0)
            again = judge.measure(slow.outcome.call, slow.outcome.seed, PATIENCE) if fault_of else slow.outcome
            if fault := fault_of(again) if fault_of and not again.exhausted else slow:
                judge.findings.too_slow.clear()
                return counterexample(judge, fault, own_hint=again.exhausted)
        worst = max((excess(self._relative(means), family) for family in self.families), key=lambda e: e.factor)
        summary = f"Its {self.noun} grew within O({self.bound.label}), up to {self._at(self.sizes[-1])}."
        spent = max(run.steps / costs.allowance(size) for (_, size), runs in costs.runs.items() for run in runs)
        margin = max(spent, 0 if self.expected else worst.factor / self.limit)  # two runs say little of a mean
        evidence = [*self._curves(means, worst.family, None), *self._theory(means)]
        return Verdict("passed", summary, evidence=evidence, margin=min(1, margin))

    def _at(self, size: int) -> str:
        return f"{self.bound.variable} = {size:,}"

    def _relative(self, means: Mapping[tuple[str, int], float]) -> dict[tuple[str, int], float]:
        return {(family, size): mean / self.bound.of(size) for (family, size), mean in means.items()}

    def _grows(self, costs: Costs, means: dict[tuple[str, int], float], by: Excess, stopped: bool = False) -> Verdict:
        times = means[by.family, by.high] / means[by.family, by.low]
        allowed = self.bound.of(by.high) / self.bound.of(by.low)
        summary = f"Its {self.noun} grew faster than O({self.bound.label})."
        message = (
            f"On {by.family}, going from {self._at(by.low)} to {by.high:,} multiplied your {self.noun} by "
            f"{'more than ' * stopped}{_rounded(times)}. With O({self.bound.label}) it would "
            + (f"be multiplied by about {_rounded(allowed)}." if allowed > 1 else "stay about the same.")
        )
        curves = self._curves(means, by.family, by.high if stopped else 0, by.low)
        return Verdict("failed", summary, message + self._chance_remark(costs, by.family), curves)

    def _over_cap(self, costs: Costs, over: OverCap) -> Verdict:
        """Measure smaller inputs, to tell fast growth from a poor constant."""
        family, below = over.family, over.size
        while sum(name == family and size < over.size for name, size in _means(costs)) < 2:
            below = min(below, self.sizes[0]) * self.sizes[0] // self.sizes[1]
            if below < self.smallest:
                break
            try:
                costs.mean(family, below, costs.first)
            except OverCap as sooner:
                over = sooner
            except WentWrong:
                break
        means = {key: mean for key, mean in _means(costs).items() if key[0] == family and key[1] < over.size}
        at = f"On {family} with {self._at(over.size)}"
        if raised := over.outcome.raised:
            summary = "It ran out of memory or of depth for recursion on a large input."
            note = Note(text="Where it stopped.", lines=causes.traceback(costs.judge.program, raised))
            return Verdict("failed", summary, f"{at}, it {causes.exception(costs.judge.program, raised)}", [note])
        if self.meter == "steps" and means:
            means[family, over.size] = costs.allowance(over.size)
        if means and (by := excess(self._relative(means), family)).factor > self.limit:
            return self._grows(costs, means, by, stopped=by.high == over.size)
        stopped = f"{at}, it was stopped after more than {self.cap:g} times the steps of the model solution."
        if self.meter != "steps" or not means:
            return Verdict(
                "failed",
                "It is too slow to measure: mend its running time first.",
                f"{stopped} Either a loop never ends, or it does far too much work." if not means else stopped,
            )
        summary = "It is too slow by a constant factor."
        message = f"{summary} {stopped} Until then it grew as allowed, so look for needless work in each step."
        return Verdict("failed", summary, message, self._curves(means, family, over.size), own_hint=False)

    def _chance_remark(self, costs: Costs, family: str) -> str:
        runs = [run for (name, _), done in costs.runs.items() if name == family for run in done]
        smallest = {name: mean for (name, size), mean in _means(costs).items() if size == self.sizes[0]}
        unlucky = smallest.get(family, inf) > 1.5 * min(smallest.values(), default=0)  # others do not cost as much
        return costs.judge.chance_remark(runs) if self.expected and unlucky else ""

    def _curves(
        self, means: Mapping[tuple[str, int], float], first: str, stopped: int | None, anchor: int = 0
    ) -> list[Evidence]:
        """A curve a family. `stopped` is None if `first` passed, else the size at which it was cut off, or 0."""
        curves: list[Evidence] = []
        for family in sorted({name for name, _ in means}, key=lambda name: (name != first, name)):
            sizes = sorted(size for name, size in means if name == family)
            base = anchor if anchor in sizes else sizes[0]
            scale = means[family, base] / self.bound.of(base)
            points = [
                Point(
                    size,
                    round(means[family, size]),
                    round(scale * self.bound.of(size), 1),
                    (family, size) == (first, stopped),
                )
                for size in sizes
            ]
            within = stopped is None or (family != first and excess(self._relative(means), family).factor <= self.limit)
            curves.append(
                Curve(
                    family=family,
                    unit=self.meter,
                    variable=self.bound.variable,
                    bound=self.bound.label,
                    points=points,
                    passed=within,
                )
            )
        return curves

    def _theory(self, means: Mapping[tuple[str, int], float]) -> list[Evidence]:
        if not self.theory:
            return []
        family, size = next(iter(self.families)), self.sizes[-1]
        text = (
            f"On {family} with {self._at(size)}, it averaged {means[family, size]:,.0f} {self.meter}. "
            f"The textbook's version averages {self.theory.label} = {self.theory.of(size):,.0f}."
        )
        return [Note(text=text)]


def _means(costs: Costs) -> dict[tuple[str, int], float]:
    return {key: costs.mean(*key) for key, runs in costs.runs.items() if runs}


def _rounded(number: float) -> str:
    return f"{number:,.0f}" if number >= 10 else f"{number:.1f}".removesuffix(".0")
