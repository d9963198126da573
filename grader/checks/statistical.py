"""What all checks of chance share: measuring each hard input, and reporting the worst."""

from abc import abstractmethod
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import partial
from typing import Any, ClassVar

from grader.checks.check import Check, Verdict, counterexample
from grader.checks.costs import WentWrong
from grader.checks.promise import Promise
from grader.checks.trials import Case, Tally, Trials
from grader.errors import ExerciseError
from grader.execution.calls import Outcome
from grader.inputs.arguments import Arguments
from grader.inputs.draws import Draws
from grader.judging.judge import Fault, Judge
from grader.report import Kind
from grader.report.evidence import Evidence, Rate
from grader.spec.callbacks import callback
from grader.statistics.sequential import Plan, interval
from grader.text.words import counted, fraction, percent
from grader.values.display import show

_STEPS = 10**11  # for all trials: they are many, and a slow way to take a vote is no error


@dataclass(frozen=True)
class _Finding:
    rate: Rate
    badness: float  # 0 at the bound, 1 at the clearly worse value
    trials: Trials
    witness: Outcome | None
    promise: Promise


@dataclass(eq=False, kw_only=True)
class Statistical(Check):
    """`cases(rng)` gives the hard inputs, as tuples of arguments or as `Case`s; the worst one is judged.

    Where the function can make at most `exact` sequences of random choices, all of them are followed.
    """

    cases: Callable[[Draws], Iterable[Arguments | Case]]
    exact: int = 2048

    kind: ClassVar[Kind] = "error_rate"
    statistical: ClassVar[bool] = True
    counts_errors: ClassVar[bool] = False  # then one run can be shown as an example, and nobody counts calls

    def __post_init__(self) -> None:
        super().__post_init__()
        self.cases = callback("cases", self.cases, "rng")

    @abstractmethod
    def promises(self, arguments: Arguments) -> list[Promise]: ...

    def accept(self, judge: Judge, outcome: Outcome) -> None:
        """Whatever `verify` asks of an answer holds on every run, not just on most."""
        if fault := judge.fault(outcome) if judge.function.verify else judge.no_answer(outcome):
            raise WentWrong(fault)

    def error_in(self, judge: Judge, run: Outcome) -> Fault:
        return Fault(run, "", "", show(run.value, 1000))

    def tests(self, judge: Judge) -> list[tuple[Trials, list[tuple[Promise, Plan]]]]:
        """Each case with its sequential tests, which share the check's risk equally."""
        cases = [case if isinstance(case, Case) else Case(case) for case in self.cases(judge.draws())]
        if not cases:
            raise ExerciseError(f"The `cases` of {self.name!r} gave no input.")
        tests = []
        for number, case in enumerate(cases):
            trials = Trials(judge, case, number, partial(self.accept, judge), self.counts_errors)
            call = next(trials.calls())
            promises = self.promises(call.plain(call.boxes(0)))
            tests.append((trials, [(p, p.plan(judge.risk / len(cases) / len(promises))) for p in promises]))
        return tests

    def run(self, judge: Judge) -> Verdict:
        findings: list[_Finding] = []
        slow, judge.steps_left = None, _STEPS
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
        if self.counts_errors:
            judge.findings.never_right |= all(found.rate.value == 1 for found in findings)
            if run := worst.witness:
                evidence.insert(1, judge.example(self.error_in(judge, run)))
        return Verdict("failed", self._shortfall, _explain(worst, self.counts_errors), evidence)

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
                side=promise.side,
                bound=float(promise.bound),
                worse=float(promise.worse),
                value=float(value),
                passed=tally.passed is not False,
                trials=tally.trials,
                interval=(ends[0], ends[1]),
            )
            if exact and leaves:
                ratio = Fraction(value).limit_denominator(10**9)  # 0.3 stands for 3/10
                rate = replace(rate, exact=str(ratio), passed=kept[number], trials=len(leaves), interval=None)
            badness = (rate.value - rate.bound) / (rate.worse - rate.bound)
            findings.append(_Finding(rate, badness, trials, tally.witness, promise))
        return max(findings, key=lambda found: (not found.rate.passed, found.badness))


def _explain(finding: _Finding, of_errors: bool) -> str:
    rate, trials = finding.rate, finding.trials
    call = trials.runs[0].call.written() + " and inputs like it" * callable(trials.case.arguments)
    figure: Callable[[float], str] = percent if rate.quantity == "probability" else "{:.4g}".format
    exactly = f"exactly {rate.exact} = " if rate.exact and "/" in rate.exact else ""
    if rate.quantity == "mean":
        found = f"For {call}, the {rate.event} was {exactly}{figure(rate.value)}" + f" over {rate.trials:,} runs" * (
            not rate.exact
        )
    elif rate.value == 0:
        found = f"{call} never gave {rate.event}" + f" in {rate.trials:,} runs" * (not rate.exact)
    elif rate.value == 1:
        found = f"{call} gave {rate.event} on every " + ("run" if rate.exact else f"one of {rate.trials:,} runs")
    elif rate.exact:
        found = f"{call} gave {rate.event} with probability {exactly}{figure(rate.value)}"
    else:
        found = f"{call} gave {rate.event} in {figure(rate.value)} of {rate.trials:,} runs"
    remark = (
        trials.judge.chance_remark(trials.runs) if rate.value in (0, 1) and not callable(trials.case.arguments) else ""
    )
    if rate.side == "exactly":
        promised = f"It should do so with probability {fraction(rate.bound)}."
    elif rate.quantity == "probability" and rate.bound == 0:
        promised = "That should never happen."
    elif of_errors and rate.bound > 0.5:  # such a theorem promises success
        promised = f"It should succeed with probability at least {fraction(1 - rate.bound)}."
    else:
        promised = f"The {rate.quantity} should be {rate.side} {figure(rate.bound)}."
    if finding.promise.remark and finding.witness:
        promised += f" {finding.promise.remark(trials.judge, finding.witness)}"
    return f"{found}. {promised} {trials.case.about}".strip() + remark
