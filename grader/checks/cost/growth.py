"""Checks the growth of cost against a bound, on the worst family of inputs."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import ClassVar

from grader.checks.base import RunnableCheck
from grader.checks.cost.bounds import Bound
from grader.checks.cost.describing import Description, Requirement
from grader.checks.cost.measuring import Costs, OverCap, WrongAt
from grader.checks.cost.probing import Probes
from grader.checks.cost.space import MaxBytes, Space
from grader.checks.endless import QUICK_STEPS
from grader.errors import ExerciseError
from grader.execution.budget import SLOW_RUN_STEPS
from grader.inputs.draws import Family
from grader.judging.answers import WentWrong
from grader.judging.explaining import counterexample
from grader.judging.judge import Judge
from grader.judging.verdict import Verdict
from grader.report import Kind
from grader.sandbox.guest.protocol import Options
from grader.spec.callbacks import callback
from grader.statistics.growth import too_fast

_NOUNS = {"steps": "work", "bytes": "memory"}
_TIMED_LIMIT = 2.5  # to fail by the clock, code must grow this much too fast, and be this much slower than the model
_TIMED_SPAN = 8
# Recursion through built-ins overflows the sandbox's C stack sooner than a laptop's. Any code can cause an overflow,
# so it earns no more than the difference, and nothing at a size too small for such depth.
_DEEPER_ON_A_LAPTOP = 4
_DEEP_SIZE = 256


@dataclass(eq=False, kw_only=True)
class Growth(RunnableCheck):
    """Cost grows no faster than `bound`. Each of `families`, by name, maps (rng, size) to arguments.

    `meter` is "steps", "calls", "bytes", or a count such as "comparisons". With `expected`, the bound is on
    the mean cost. The check fails if cost ÷ bound rises more than `limit` times (1.4, or 2 for bytes) towards
    the largest of `sizes`, or if a run takes `cap` times the model's steps (50, or 200 for bytes). To explain the
    latter it tries smaller sizes, down to `smallest`. `theory` is an exact formula for the cost, shown beside it.
    `max_bytes`, a number or a function of the size, limits the memory that the meter "bytes" may show.

    `untimed` are more families, whose answers are checked at each size but whose cost is not compared.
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
    max_bytes: MaxBytes = 0
    untimed: Mapping[str, Family] | None = None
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
        self.families = {name: callback(name, family, "rng, n") for name, family in self.families.items()}
        if not isinstance(untimed := self.untimed or {}, Mapping) or untimed.keys() & self.families.keys():
            raise ExerciseError("`untimed` names each kind of input as `families` does, with names of its own.")
        self.untimed = {name: callback(name, family, "rng, n") for name, family in untimed.items()}
        if len(self.sizes) < 2 or list(self.sizes) != sorted(set(self.sizes)) or self.sizes[0] < 1:
            raise ExerciseError(f"`sizes` is two or more positive sizes in rising order, not {self.sizes!r}.")
        if self.max_bytes and not self._space:
            raise ExerciseError('`max_bytes` needs meter="bytes".')

    @property
    def _space(self) -> Space | None:
        return Space(self.max_bytes, self.bound, self.sizes) if self.meter == "bytes" else None

    @property
    def rule(self) -> str:
        return self._space.rule if self._space else ""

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
            f"{', '.join(self.families)}. A run may take {self.cap:g} times the model solution's steps, or more. "
            f"{self.rule}"
        ).rstrip()

    @property
    def _requirement(self) -> Requirement:
        return Requirement(self.bound, self.noun, self.sizes, self.limit, self.expected, self.theory)

    def adapt_to_clock(self) -> None:
        if self.meter != "steps":
            return
        self.limit = max(self.limit, _TIMED_LIMIT)
        if self.sizes[-1] < _TIMED_SPAN * self.sizes[0] or "log" in self.bound.label:
            raise ExerciseError(
                f"CPU time, the numpy runtime's meter, separates only whole powers, and only over a wide range. Give "
                f"{self.name!r} a bound without a logarithm, and a largest size {_TIMED_SPAN} times the smallest."
            )

    def run(self, judge: Judge) -> Verdict:
        return self._measured(judge, may_reduce=True)

    def _costs(self, judge: Judge) -> Costs:
        calibration = self._calibration if judge.program.runtime.repeatable else {}
        first = 2 if self.expected else 1
        return Costs(judge, calibration, self.families, self.meter, self.cap, first, self.check_answers)

    def _measured(self, judge: Judge, *, may_reduce: bool) -> Verdict:
        costs = self._costs(judge)
        costs.require_meter(self.sizes)
        if self.grades_speed:
            costs.bound, costs.base = self.bound.of, self.sizes[0]

        def relative(family: str, size: int, runs: int) -> float:
            return costs.mean(family, size, runs) / self.bound.of(size)

        try:
            costs.fixed = self._space.fixed_part(costs, self.smallest) if self._space else 0
            broken = too_fast(relative, self.families, self.sizes, self.limit, costs.first, costs.spread)
        except WrongAt as wrong:
            return self._probes(judge).wrong(wrong.family, wrong.size, wrong.fault)
        except OverCap as over:
            if may_reduce and over.outcome.raised and over.outcome.raised.in_c and over.size >= _DEEP_SIZE:
                sizes = sorted({min(size, max(size // _DEEPER_ON_A_LAPTOP, 8, self.smallest)) for size in self.sizes})
                return replace(self, sizes=sizes)._measured(judge, may_reduce=False)  # our limit, not their fault
            stop = self._measure_below(costs, over)
            if looping := self._looping(costs, over):
                return looping
            below = {key: mean for key, mean in costs.means().items() if key[0] == stop.family and key[1] < stop.size}
            return Description(self._requirement, costs, below).over_cap(stop)
        means = {key: mean for key, mean in costs.means().items() if key[1] in self.sizes}
        if broken and (not costs.timed or means[broken.family, broken.high] > _TIMED_LIMIT * costs.model(broken.high)):
            return Description(self._requirement, costs, means).grows(broken)
        verdict = (
            self._probes(judge).failure([(family, size) for size in self.sizes for family in self.untimed or ()])
            or self._retry_slow_calls(judge)
            or Description(self._requirement, costs, means).within()
        )
        return self._space.judged(costs, verdict) if self._space and verdict.status == "passed" else verdict

    def confirm(self, judge: Judge, passed: Verdict) -> Verdict:
        probes = self._probes(judge)
        return probes.failure(probes.new_places()) or passed

    def _probes(self, judge: Judge) -> Probes:
        families, untimed = dict(self.families), dict(self.untimed or {})
        checked = list(families | untimed if self.check_answers else untimed)
        model = self._costs(judge).model(self.sizes[-1]) if judge.program.runtime.repeatable else 0
        steps = max(SLOW_RUN_STEPS, round(4 * self.cap * model))
        return Probes(judge, families | untimed, checked, self.sizes, self.smallest, self.bound.variable, steps)

    def _looping(self, costs: Costs, over: OverCap) -> Verdict | None:
        finished = [run.steps for (family, _), runs in costs.runs.items() if family == over.family for run in runs]
        if not over.outcome.stopped or max(finished, default=0) > QUICK_STEPS:
            return None
        return self._probes(costs.judge).looping(over.family, over.size)

    def _measure_below(self, costs: Costs, over: OverCap) -> OverCap:
        """Get two sizes that finish, to tell fast growth from a poor constant. Returns the first that does not."""
        family, size = over.family, self.sizes[0]
        while sum(name == family and done < over.size for name, done in costs.means()) < 2:
            size = size * self.sizes[0] // self.sizes[1]
            if size < self.smallest:
                break
            try:
                costs.mean(family, size, costs.first)
            except OverCap as sooner:
                over = sooner
            except WentWrong:
                break
        return over

    def _retry_slow_calls(self, judge: Judge) -> Verdict | None:
        """What other checks gave up on gets more steps here, and fails here if that is not enough."""
        while self.grades_speed and judge.findings.too_slow:
            slow, fault_of = judge.findings.too_slow.pop(0)
            again = (
                judge.measure(slow.outcome.call, Options(slow.outcome.seed), SLOW_RUN_STEPS)
                if fault_of
                else slow.outcome
            )
            if fault := fault_of(again) if fault_of and not again.exhausted else slow:
                judge.findings.too_slow.clear()
                return counterexample(judge, fault, own_hint=again.exhausted)
        return None
