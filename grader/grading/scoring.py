"""From the verdicts of one function's checks to their points."""

from collections.abc import Sequence
from dataclasses import replace

from grader.judging.verdict import Verdict
from grader.report import CheckResult
from grader.report.evidence import Line, Note
from grader.spec.check import Check
from grader.spec.function import Function
from grader.text.words import listed

Verdicts = dict[Check, Verdict]

UNLOADED = "The file could not be loaded."
UNLOCKS = " Fixing this unlocks"
RULE_BROKEN = Verdict("skipped", "These points are lost because a rule is broken.")


def with_consequences(verdicts: Verdicts) -> Verdicts:
    """Remove the points if a rule is broken, and say what fixing the first failure unlocks."""
    failed = [check for check, verdict in verdicts.items() if verdict.status == "failed"]
    if failed and failed[0].kind == "rules":
        verdicts |= {check: RULE_BROKEN for check in verdicts if check.points and check not in failed}
    skipped = [check for check, verdict in verdicts.items() if verdict.status == "skipped" and check.points]
    if failed and skipped:
        kinds = list(dict.fromkeys(check.kind.replace("_", " ") for check in skipped))
        unlocks = f"{UNLOCKS} {sum(check.points for check in skipped):g} more points, for {listed(kinds)}."
        first = verdicts[failed[0]]
        message = (first.message or first.summary) + unlocks
        verdicts[failed[0]] = replace(first, summary=first.summary + unlocks, message=message)
    return verdicts


def cannot_run(checks: Sequence[Check], summary: str, message: str, lines: list[Line]) -> Verdicts:
    """The first correctness check fails with the cause, and the rest are skipped."""
    first = min(checks, key=lambda check: check.kind != "correctness")
    failure = Verdict("failed", summary, message, [Note(text="Look here.", lines=lines)] if lines else [], False)
    return {check: failure if check is first else Verdict("skipped", summary) for check in checks}


def result_of(function: Function, check: Check, verdict: Verdict) -> CheckResult:
    return CheckResult(
        name=check.name,
        function=function.name,
        kind=check.kind,
        status=verdict.status,
        score=check.points if verdict.status == "passed" else 0,
        max_score=check.points,
        summary=verdict.summary,
        message=verdict.message or verdict.summary,
        hint=check.hint if verdict.status == "failed" and verdict.own_hint else "",
        evidence=verdict.evidence,
        margin=verdict.margin and round(verdict.margin, 3),
    )
