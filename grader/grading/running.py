"""Runs checks on one program, in order, and leaves out those that an earlier failure makes pointless."""

import time
import traceback
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass, field, replace

from grader.checks.base import RunnableCheck
from grader.checks.rules import broken_rules
from grader.execution import causes
from grader.execution.program import Program, SlowToLoad
from grader.grading.confirming import confirmations, risk_of_pass
from grader.grading.scoring import RULE_BROKEN, UNLOADED, Verdicts, cannot_run, result_of, with_consequences
from grader.judging.isolation import seeded
from grader.judging.judge import Findings, Judge
from grader.judging.verdict import Verdict
from grader.report import KINDS, CheckResult, Confirmation
from grader.report.evidence import Note
from grader.spec.check import Check
from grader.spec.exercise import Exercise
from grader.spec.function import Function
from grader.spec.loading import located
from grader.statistics.seeds import derive

Checks = Sequence[tuple[Function, Check]]

_NEED_RIGHT_ANSWERS = ("error_rate", "complexity")
_ANSWERS_FIRST = Verdict("skipped", "This is checked once the answers are right.")
_ON_NEW_INPUTS = Note(text="This showed on inputs that are drawn anew when the code changes, to confirm a pass.")
_SLOW_TO_LOAD = (
    "The code at the file's top level takes too long, and it runs again for each fresh start. "
    "Compute less outside the functions."
)


@dataclass
class Runner:
    exercise: Exercise
    program: Program
    seed: int
    seconds: dict[str, float] = field(default_factory=dict)  # that each check took
    failed_confirmations: list[Confirmation] = field(default_factory=list)

    def run(self, checks: Checks, earlier: Sequence[Confirmation] = ()) -> list[CheckResult]:
        verdicts: dict[str, Verdicts] = {}
        for name in dict.fromkeys(function.name for function, _ in checks):
            own = [(function, check) for function, check in checks if function.name == name]
            verdicts[name] = self._verdicts(name, sorted(own, key=lambda pair: KINDS.index(pair[1].kind)), earlier)
        results = [result_of(function, check, verdicts[function.name][check]) for function, check in checks]
        if self.program.names:
            return results
        first = next((result for result in results if result.status == "failed"), None)  # one cause, so one failure
        return [
            result if result is first else replace(result, status="skipped", message=UNLOADED, evidence=[])
            for result in results
        ]

    def _verdicts(self, name: str, checks: Checks, earlier: Sequence[Confirmation]) -> Verdicts:
        """The checks of one function, in the order of their kinds."""
        if cause := causes.missing(self.program, name, self.exercise.names):
            summary = f"`{name}` was not found." if self.program.names else UNLOADED
            return cannot_run([check for _, check in checks], summary, *cause)
        verdicts: Verdicts = {}
        findings = Findings()
        for function, check in checks:
            failed = {done.kind for done, verdict in verdicts.items() if verdict.status == "failed"}
            if check.kind != "rules" and "rules" in failed:
                verdicts[check] = RULE_BROKEN
            elif check.kind in _NEED_RIGHT_ANSWERS and "correctness" in failed:
                verdicts[check] = _ANSWERS_FIRST
            elif check.kind == "complexity" and findings.never_right:
                verdicts[check] = Verdict("skipped", "This is checked once it is right on some hard input.")
            else:
                verdicts[check] = self._verdict(function, check, findings, earlier)
                if broken := broken_rules(self.exercise, self.program, [rule for _, rule in checks]):
                    return with_consequences({other: RULE_BROKEN for _, other in checks} | _of_rules(verdicts) | broken)
                misplaced = verdicts[check].wrong_answer and check.kind != "correctness"
                if misplaced and (owner := _correctness_check(checks, function)):
                    later = {other: _ANSWERS_FIRST for _, other in checks if other.kind in _NEED_RIGHT_ANSWERS}
                    return with_consequences(verdicts | later | {owner: verdicts[check]})
        return with_consequences(verdicts)

    def _verdict(
        self, function: Function, check: Check, findings: Findings, earlier: Sequence[Confirmation]
    ) -> Verdict:
        assert isinstance(check, RunnableCheck)
        started = time.perf_counter()
        try:
            with self._judge(function, check, findings) as judge:
                verdict = check.run(judge)
            for confirmation in confirmations(function, check, self.program, earlier):
                if verdict.status == "passed":
                    verdict = self._confirmed(function, check, findings, confirmation, verdict)
            return verdict
        except SlowToLoad:
            return Verdict("failed", _SLOW_TO_LOAD, own_hint=False)
        except (Exception, SystemExit) as error:
            cause = Note(text=f"{located(error)}\n\n{''.join(traceback.format_exception(error))}", audience="staff")
            return Verdict("error", "The grader itself failed on this check. That is not your fault.", evidence=[cause])
        finally:
            self.seconds[f"{function.name}: {check.name}"] = round(time.perf_counter() - started, 4)

    def _confirmed(
        self, function: Function, check: RunnableCheck, findings: Findings, confirmation: Confirmation, passed: Verdict
    ) -> Verdict:
        """A confirmation is recorded also if it is the first to leave a slow call, which the check on time may fail."""
        was_slow = bool(findings.too_slow)
        with self._judge(function, check, findings, confirmation) as judge:
            verdict = check.confirm(judge, passed)
        if verdict.status == "failed" or (findings.too_slow and not was_slow):
            self.failed_confirmations.append(confirmation)
        return replace(verdict, evidence=[*verdict.evidence, _ON_NEW_INPUTS]) if verdict.status == "failed" else verdict

    @contextmanager
    def _judge(
        self, function: Function, check: RunnableCheck, findings: Findings, confirmation: Confirmation | None = None
    ) -> Iterator[Judge]:
        seed = derive(self.seed, function.name, check.name, *([confirmation.digest] if confirmation else []))
        judge = Judge(
            self.exercise,
            function,
            self.program,
            seed,
            steps=check.steps,
            risk=risk_of_pass(self.exercise, confirming=confirmation is not None),
            findings=findings,
            confirming=confirmation is not None,
            constants=confirmation.constants if confirmation else (),
        )
        with closing(judge), seeded(derive(seed, "model")):
            yield judge


def _of_rules(verdicts: Verdicts) -> Verdicts:
    return {check: verdict for check, verdict in verdicts.items() if check.kind == "rules"}


def _correctness_check(checks: Checks, function: Function) -> Check | None:
    """Where a wrong answer belongs that appeared while something else was being measured."""
    found = [(owner is not function, check) for owner, check in checks if check.kind == "correctness"]
    return min(found, key=lambda pair: pair[0])[1] if found else None
