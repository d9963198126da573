"""What all checks of chance share: measuring each hard input, and reporting the worst."""

from abc import abstractmethod
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import partial
from typing import Any, ClassVar

from grader.checks.base import RunnableCheck
from grader.checks.chance import describing
from grader.checks.chance.claim import Claim
from grader.checks.chance.proving import Prover
from grader.checks.chance.trials import Case, Tally, Trials, cases_of
from grader.checks.endless import never_ends
from grader.execution.calls import Outcome
from grader.inputs.arguments import Arguments
from grader.inputs.draws import Draws
from grader.judging.answers import Fault, WentWrong
from grader.judging.explaining import chance_remark, counterexample, example_of
from grader.judging.judge import Judge
from grader.judging.verdict import Verdict
from grader.report import Kind
from grader.report.evidence import Evidence, Rate
from grader.spec.callbacks import callback
from grader.statistics.sequential import CONFIRMING_MISS, MISS, Plan, interval
from grader.text.words import counted
from grader.values.display import show

_MANY_CALLS = 1000  # of black boxes, which a check of its own limits


@dataclass(frozen=True)
class _Finding:
    rate: Rate
    badness: float  # 0 at the bound, 1 at the clearly worse value
    trials: Trials
    witness: Outcome | None
    claim: Claim


@dataclass(eq=False, kw_only=True)
class Statistical(RunnableCheck):
    """`cases(rng)` gives the hard inputs, as tuples of arguments or as `Case`s; the worst one is judged.

    Where the function can make at most `exact` sequences of random choices, all of them are followed.
    """

    cases: Callable[[Draws], Iterable[Arguments | Case]]
    exact: int = 2048

    kind: ClassVar[Kind] = "error_rate"
    statistical: ClassVar[bool] = True
    steps: ClassVar[int] = 10**11  # the trials are many, and a slow way to take a vote is no error

    def __post_init__(self) -> None:
        super().__post_init__()
        self.cases = callback("cases", self.cases, "rng")

    @abstractmethod
    def claims(self, arguments: Arguments) -> list[Claim]: ...

    def accept(self, judge: Judge, outcome: Outcome) -> None:
        """Whatever `verify` asks of an answer holds on every run, not just on most."""
        if fault := judge.answers.fault(outcome) if judge.function.verify else judge.answers.missing(outcome):
            raise WentWrong(fault)

    def error_in(self, judge: Judge, run: Outcome) -> Fault:
        return Fault(run, "", "", show(run.value, 1000))

    def tests(self, judge: Judge) -> list[tuple[Trials, list[tuple[Claim, Plan]]]]:
        """Each case with its sequential tests, which share the check's risk equally."""
        cases = cases_of(self.name, self.cases(judge.seeds.inputs()))
        if judge.confirming:  # the first pass has judged the cases that are the same under any seed
            judged = {_identity(judge, case) for case in cases_of(self.name, self.cases(judge.seeds.inputs("other")))}
            cases = [case for case in cases if callable(case.arguments) or _identity(judge, case) not in judged]
        tests, miss = [], CONFIRMING_MISS if judge.confirming else MISS
        for number, case in enumerate(cases):
            trials = Trials(judge, case, number, partial(self.accept, judge), self.counts_errors)
            call = next(trials.calls())
            claims = self.claims(call.plain(call.boxes(0)))
            trials.patient = not all(claim.steered for claim in claims)  # see `_is_merely_long`
            tests.append((trials, [(p, p.plan(judge.risk / len(cases) / len(claims), miss)) for p in claims]))
        return tests

    def run(self, judge: Judge) -> Verdict:
        findings: list[_Finding] = []
        slow, cases = None, self.tests(judge)
        for trials, tests in cases:
            try:
                findings.append(self._measure(trials, tests))
            except WentWrong as wrong:
                if all(claim.steered for claim, _ in tests) and _is_merely_long(judge, wrong.fault.outcome):
                    continue
                if not wrong.fault.outcome.exhausted or not judge.speed_is_graded:
                    return counterexample(judge, wrong.fault, own_hint=False)
                slow = wrong.fault
                judge.findings.too_slow.append((slow, None))
        if slow and not findings and not judge.confirming:  # the first pass has measured some
            return counterexample(judge, slow, own_hint=False)
        if all(found.rate.passed for found in findings) and (verdict := self._steer(judge, cases)):
            return verdict
        if not findings:
            return Verdict("passed", "There was no further hard input to measure.")
        findings.sort(
            key=lambda found: (found.rate.passed, not found.rate.passed and not found.rate.exact, -found.badness)
        )
        worst, evidence = findings[0], list[Evidence](found.rate for found in findings)
        if worst.rate.passed:
            rest = " The others took too long, so the check on time judges those." if slow else ""
            return Verdict(
                "passed", f"Within the bound on {counted(len(findings), 'hard input')}.{rest}", evidence=evidence
            )
        if self.counts_errors:
            judge.findings.never_right |= all(found.rate.value == 1 for found in findings)
            if run := worst.witness:
                evidence.insert(1, example_of(judge, self.error_in(judge, run)))
        return Verdict("failed", self._failure, _explain(worst, self.counts_errors), evidence)

    _failure: ClassVar[str]

    def _steer(self, judge: Judge, cases: list[tuple[Trials, list[tuple[Claim, Plan]]]]) -> Verdict | None:
        """The failure of the first tiny bound that a steered run proves broken."""
        for trials, tests in cases:
            for claim, plan in (test for test in tests if test[0].steered):
                call, drawn = next(trials.calls()), callable(trials.case.arguments)
                prover = Prover(judge, call, partial(claim.value, judge), claim.bound, plan.risk, trials.number, drawn)
                if proof := prover.prove():
                    message = f"{describing.proved(proof, claim, call.written())} {trials.case.about}"
                    return Verdict("failed", self._failure, message.strip())
        return None

    def _measure(self, trials: Trials, tests: list[tuple[Claim, Plan]]) -> _Finding:
        """The case's worst claim."""

        def share(claim: Claim, outcome: Outcome) -> Any:
            return claim.badness(claim.value(trials.judge, outcome))

        tallies = trials.sample(lambda: [Tally(plan, partial(share, claim)) for claim, plan in tests])
        for_steering = tests[0][0].steered and tallies[0].passed
        leaves = None if for_steering or trials.judge.confirming else trials.enumerate(self.exact)
        exact = [sum(p * Fraction(tally.share(run)) for p, run in leaves if p) for tally in tallies] if leaves else []
        kept = [value <= tally.plan.bound * (1 + 1e-9) + 1e-15 for value, tally in zip(exact, tallies, strict=False)]
        if all(kept) and any(tally.passed is False for tally in tallies):
            exact = []  # the sample contradicts the walk, so believe the runs that had no script
        findings = []
        for number, ((claim, _), tally) in enumerate(zip(tests, tallies, strict=True)):
            value = claim.unscaled(exact[number] if exact else tally.total / tally.trials)
            ends = sorted(float(claim.unscaled(end)) for end in interval(tally.trials, tally.total))
            rate = Rate(
                call=trials.runs[0].call.written(200),
                event=claim.event,
                quantity=claim.quantity,
                side=claim.side,
                bound=float(claim.bound),
                worse=float(claim.worse),
                value=float(value),
                passed=tally.passed is not False,
                trials=tally.trials,
                interval=(ends[0], ends[1]),
            )
            if exact and leaves:
                ratio = Fraction(value).limit_denominator(10**9)  # 0.3 stands for 3/10
                rate = replace(rate, exact=str(ratio), passed=kept[number], trials=len(leaves), interval=None)
            badness = (rate.value - rate.bound) / (rate.worse - rate.bound)
            findings.append(_Finding(rate, badness, trials, tally.witness, claim))
        return max(findings, key=lambda found: (not found.rate.passed, found.badness))


def _is_merely_long(judge: Judge, run: Outcome) -> bool:
    """A tiny bound may ask for far more work than the model happened to need, but not for a loop that never ends."""
    if run.stopped != "steps":
        return False
    if run.cost("calls") > _MANY_CALLS:
        return True
    endless = never_ends(judge, run.call, run.seed)
    return not endless or endless.outcome.cost("calls") > _MANY_CALLS  # it may have been slow to start


def _identity(judge: Judge, case: Case) -> object:
    if callable(case.arguments):
        return None
    invocation, boxes = judge.function.call(case.arguments).packed
    return invocation, tuple((box.shown, show(box.truth, 4000)) for box in boxes)


def _explain(finding: _Finding, of_errors: bool) -> str:
    rate, trials = finding.rate, finding.trials
    varies = callable(trials.case.arguments)
    call = trials.runs[0].call.written() + (" and inputs like it" if varies else "")
    sentences = [describing.measured(rate, call), describing.required(rate, of_errors=of_errors)]
    if finding.claim.remark and finding.witness:
        sentences.append(finding.claim.remark(trials.judge, finding.witness))
    remark = chance_remark(trials.judge.program, trials.runs) if rate.value in (0, 1) and not varies else ""
    return " ".join([*sentences, trials.case.about]).strip() + remark
