"""Checks of what a theorem promises about chance: an error rate, a mean, a whole distribution."""

from abc import abstractmethod
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import partial
from typing import Any, ClassVar, Literal

from grader.calls import Arguments, Outcome
from grader.checks.check import Check, Verdict, counterexample
from grader.checks.costs import WentWrong
from grader.checks.trials import Case, Tally, Trials
from grader.display import counted, percent, show
from grader.draws import Draws
from grader.errors import ExerciseError
from grader.evidence import Evidence, Rate
from grader.judge import Fault, Judge
from grader.report import Kind
from grader.statistics.sequential import Plan, interval, plan
from grader.values import frozen

Number = float | Callable[..., float]  # a figure, or a function of the call's arguments that gives it


def _figure(number: Number, arguments: Arguments) -> float:
    return number(*arguments) if callable(number) else number


@dataclass(frozen=True)
class Promise:
    """The mean of `value` over runs is at most `bound`, or at least it if `worse` lies below."""

    event: str
    value: Callable[[Judge, Outcome], Any]
    bound: float
    worse: float
    low: float = 0
    high: float = 1
    quantity: Literal["probability", "mean"] = "probability"

    def __post_init__(self) -> None:
        if self.bound == self.worse or not all(self.low <= x <= self.high for x in (self.bound, self.worse)):
            raise ExerciseError(
                f"The bound ({self.bound:g}) and the clearly worse value ({self.worse:g}) must differ, "
                f"and lie between {self.low:g} and {self.high:g}."
            )

    @property
    def ends(self) -> tuple[Fraction, Fraction]:
        """The best and the worst possible value."""
        low, high = Fraction(self.low), Fraction(self.high)
        return (low, high) if self.worse > self.bound else (high, low)

    def badness(self, value: Any) -> Any:
        """The value on a scale from 0, the best possible, to 1."""
        best, worst = self.ends
        return value if best == 0 and worst == 1 else (value - best) / (worst - best)

    def unscaled(self, badness: Any) -> Any:
        best, worst = self.ends
        return best + badness * (worst - best)

    def plan(self, risk: float) -> Plan:
        return plan(float(self.badness(self.bound)), float(self.badness(self.worse)), risk)


@dataclass(frozen=True)
class _Finding:
    rate: Rate
    badness: float  # 0 at the bound, 1 at the clearly worse value
    trials: Trials
    witness: Outcome | None


@dataclass(eq=False, kw_only=True)
class Statistical(Check):
    """`cases(rng)` gives the hard inputs, as tuples of arguments or as `Case`s; the worst one is judged.

    Where the function can make at most `exact` sequences of random choices, all of them are followed.
    """

    cases: Callable[[Draws], Iterable[Arguments | Case]]
    exact: int = 2048

    kind: ClassVar[Kind] = "error_rate"
    statistical: ClassVar[bool] = True

    @abstractmethod
    def promises(self, arguments: Arguments) -> list[Promise]: ...

    def accept(self, judge: Judge, outcome: Outcome) -> None:
        """Whatever `verify` asks of an answer holds on every run, not just on most."""
        if fault := judge.fault(outcome) if judge.function.verify else judge.no_answer(outcome):
            raise WentWrong(fault)

    def tests(self, judge: Judge) -> list[tuple[Trials, list[tuple[Promise, Plan]]]]:
        """Each case with its sequential tests, which share the check's risk equally."""
        cases = [case if isinstance(case, Case) else Case(case) for case in self.cases(judge.draws())]
        if not cases:
            raise ExerciseError(f"The `cases` of {self.name!r} gave no input.")
        tests = []
        for number, case in enumerate(cases):
            trials = Trials(judge, case, number, partial(self.accept, judge), isinstance(self, ErrorRate))
            call = next(trials.calls())
            promises = self.promises(call.plain(call.boxes(0)))
            tests.append((trials, [(p, p.plan(judge.risk / len(cases) / len(promises))) for p in promises]))
        return tests

    def run(self, judge: Judge) -> Verdict:
        findings: list[_Finding] = []
        slow = None
        for trials, tests in self.tests(judge):
            try:
                findings.append(self._measure(trials, tests))
            except WentWrong as wrong:
                if not wrong.fault.outcome.exhausted or not judge.speed_is_graded:
                    return counterexample(judge, wrong.fault, own_hint=False)
                slow = wrong.fault
                judge.findings.too_slow.append((slow, None))
        if slow and not findings:
            return counterexample(judge, slow, own_hint=False)
        findings.sort(
            key=lambda found: (found.rate.passed, not found.rate.passed and not found.rate.exact, -found.badness)
        )
        worst, evidence = findings[0], list[Evidence](found.rate for found in findings)
        if worst.rate.passed:
            rest = " The others took it too long, which counts against its time." * bool(slow)
            return Verdict(
                "passed", f"Within the bound on {counted(len(findings), 'hard input')}.{rest}", evidence=evidence
            )
        if isinstance(self, ErrorRate):
            judge.findings.never_right |= all(found.rate.value == 1 for found in findings)
            if run := worst.witness:
                fault = None if self.wrong else judge.fault(run)
                evidence.insert(1, judge.example(fault or Fault(run, "", "", show(run.value, 1000))))
        return Verdict("failed", self._shortfall, _explain(worst), evidence)

    _shortfall: ClassVar[str]

    def _measure(self, trials: Trials, tests: list[tuple[Promise, Plan]]) -> _Finding:
        """The case's worst promise."""

        def share(promise: Promise, outcome: Outcome) -> Any:
            return promise.badness(promise.value(trials.judge, outcome))

        tallies = trials.sample(lambda: [Tally(plan, partial(share, promise)) for promise, plan in tests])
        leaves = trials.enumerate(self.exact)
        exact = [sum(p * Fraction(tally.share(run)) for p, run in leaves if p) for tally in tallies] if leaves else []
        kept = [value <= tally.plan.bound * (1 + 1e-9) + 1e-15 for value, tally in zip(exact, tallies, strict=False)]
        if all(kept) and any(tally.passed is False for tally in tallies):
            exact = []  # the sample contradicts the walk, so believe the runs that were made in earnest
        findings = []
        for number, ((promise, _), tally) in enumerate(zip(tests, tallies, strict=True)):
            value = promise.unscaled(exact[number] if exact else tally.total / tally.trials)
            ends = sorted(float(promise.unscaled(end)) for end in interval(tally.trials, tally.total))
            rate = Rate(
                call=trials.runs[0].call.written(200),
                event=promise.event,
                quantity=promise.quantity,
                side="at most" if promise.worse > promise.bound else "at least",
                bound=float(promise.bound),
                worse=float(promise.worse),
                value=float(value),
                passed=tally.passed is not False,
                trials=tally.trials,
                interval=(ends[0], ends[1]),
            )
            if exact and leaves:
                fraction = Fraction(value).limit_denominator(10**9)  # 0.3 stands for 3/10
                rate = replace(rate, exact=str(fraction), passed=kept[number], trials=len(leaves), interval=None)
            findings.append(
                _Finding(rate, (rate.value - rate.bound) / (rate.worse - rate.bound), trials, tally.witness)
            )
        return max(findings, key=lambda found: (not found.rate.passed, found.badness))


def _explain(finding: _Finding) -> str:
    rate, trials = finding.rate, finding.trials
    call = trials.runs[0].call.written() + " and inputs like it" * callable(trials.case.arguments)
    figure: Callable[[float], str] = percent if rate.quantity == "probability" else "{:.4g}".format
    exactly = f"exactly {rate.exact} = " if rate.exact and "/" in rate.exact else ""
    if rate.quantity == "mean":
        found = f"For {call}, the {rate.event} was {exactly}{figure(rate.value)}" + f" over {rate.trials:,} runs" * (
            not rate.exact
        )
    elif rate.value in (0, 1):
        runs = "run" if rate.exact else f"one of {rate.trials:,} runs"
        found = f"{call} gave {rate.event} on {'every' if rate.value else 'no'} {runs}"
    elif rate.exact:
        found = f"{call} gave {rate.event} with probability {exactly}{figure(rate.value)}"
    else:
        found = f"{call} gave {rate.event} in {figure(rate.value)} of {rate.trials:,} runs"
    remark = (
        trials.judge.chance_remark(trials.runs) if rate.value in (0, 1) and not callable(trials.case.arguments) else ""
    )
    promised = f"The {rate.quantity} should be {rate.side} {figure(rate.bound)}."
    return f"{found}. {promised} {trials.case.about}".strip() + remark


@dataclass(eq=False, kw_only=True)
class ErrorRate(Statistical):
    """The answer is wrong with probability at most `bound`, and a rate of `worse` is caught.

    `worse` defaults to twice the bound, or half-way to 1 if that is less, or 0.1 for a bound of 0.
    `wrong(answer, *arguments)` says
    what counts as an error, which `event` names: a false yes, giving up, an estimate that is too far off.
    By default it is any answer that the function's `verify` or `expect` rejects.
    """

    bound: Number
    worse: Number | None = None
    wrong: Callable[..., bool] | None = None
    event: str = "a wrong answer"

    _shortfall: ClassVar[str] = "It errs more often than the bound allows."

    @property
    def detail(self) -> str:
        return "Measured on the hardest of several inputs. Meeting the bound exactly passes."

    def accept(self, judge: Judge, outcome: Outcome) -> None:
        if self.wrong:
            super().accept(judge, outcome)
        elif fault := judge.no_answer(outcome):
            raise WentWrong(fault)

    def promises(self, arguments: Arguments) -> list[Promise]:
        def errs(judge: Judge, outcome: Outcome) -> int:
            return int(
                bool(self.wrong(judge.answer(outcome), *outcome.arguments) if self.wrong else judge.fault(outcome))
            )

        bound = _figure(self.bound, arguments)
        worse = (min(2 * bound, (1 + bound) / 2) or 0.1) if self.worse is None else _figure(self.worse, arguments)
        if worse <= bound:
            raise ExerciseError(f"`worse` ({worse:g}) must be above the bound ({bound:g}).")
        return [Promise(self.event, errs, bound, worse)]


@dataclass(eq=False, kw_only=True)
class Mean(Statistical):
    """The mean of `of` is no worse than `bound`, and a mean of `worse` is caught, be that higher or lower.

    `of(answer, *arguments)` gives a number, or `of` names a meter, such as "calls" or "comparisons". The
    numbers lie between `low` and `high`; when sampling, one outside counts as the nearer end. The narrower
    that range, the fewer the trials. `event` names the figure. Give `kind="complexity"` for a mean cost.
    """

    of: Callable[..., float] | str
    bound: Number
    worse: Number
    high: Number
    low: Number = 0
    event: str = "mean"
    kind: Kind = "error_rate"  # type: ignore[misc]

    _shortfall: ClassVar[str] = "Its average is worse than the bound allows."

    @property
    def detail(self) -> str:
        return f"The {self.event} is measured on several inputs. Meeting the bound exactly passes."

    def promises(self, arguments: Arguments) -> list[Promise]:
        def value(judge: Judge, outcome: Outcome) -> float:
            if isinstance(self.of, str):
                return outcome.cost(self.of)
            number = self.of(judge.answer(outcome), *outcome.arguments)
            return number if abs(number) < 1e300 else high if worse > bound else low  # NaN is never good

        bound, worse, low, high = (_figure(x, arguments) for x in (self.bound, self.worse, self.low, self.high))
        return [Promise(self.event, value, bound, worse, low, high, "mean")]


@dataclass(eq=False, kw_only=True)
class Distribution(Statistical):
    """Each outcome has the probability that `expected(*arguments)` gives it, and no other occurs.

    `outcome(answer)` makes an answer comparable: `frozenset`, say, if its order does not matter. An outcome
    whose probability is off by the share `off_by`, in either direction, is caught.
    """

    expected: Callable[..., Mapping[Any, float]]
    outcome: Callable[[Any], Any] = frozen
    off_by: float = 0.5

    _shortfall: ClassVar[str] = "Its answers do not follow the distribution that was asked for."

    @property
    def detail(self) -> str:
        return "The probability of each possible answer is measured on small inputs."

    def promises(self, arguments: Arguments) -> list[Promise]:
        expected = self.expected(*arguments)
        if abs(sum(expected.values()) - 1) > 1e-9:
            raise ExerciseError(
                f"The probabilities of {self.name!r} add up to {float(sum(expected.values())):g}, not 1."
            )
        seen: list[Any] = [None, None]

        def outcome_of(judge: Judge, run: Outcome) -> Any:
            if seen[0] is not run:
                seen[:] = run, self.outcome(frozen(judge.answer(run)))
            return seen[1]

        def equals(wanted: Any, judge: Judge, run: Outcome) -> int:
            return int(outcome_of(judge, run) == wanted)

        promises = [
            Promise("an impossible answer", lambda judge, run: int(outcome_of(judge, run) not in expected), 0, 0.1)
        ]
        for wanted, p in expected.items():
            event = show(set(wanted) if isinstance(wanted, frozenset) else wanted, 60)
            for worse in {p * (1 - self.off_by), min(p * (1 + self.off_by), (1 + p) / 2)} - {p}:
                promises.append(Promise(event, partial(equals, wanted), p, worse))
        return promises
