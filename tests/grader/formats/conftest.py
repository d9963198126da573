"""Reports with every kind of evidence, made up so that each format can be read back."""

from dataclasses import replace

import pytest

from grader.report import CheckResult, Report
from grader.report.evidence import Curve, Example, Line, Note, Point, Rate

HOSTILE = (
    "\x00\x1b[31m\x07\ud800\uffff\r<script>alert(1)</script>]]>&amp;\n"
    "::error::forged\n##[error]forged\n```\n# [link](https://example.org) | =1+1 %0A"
)


def check(name, kind, status, points, message, hint="", evidence=()):
    return CheckResult(
        name=name,
        function="solve",
        kind=kind,
        status=status,
        score=points if status == "passed" else 0,
        max_score=points,
        summary=f"The check {status}.",
        message=message,
        hint=hint,
        evidence=list(evidence),
    )


def curve(family, power, passed):
    points = [
        Point(n, 90_000 * (n / 256) ** power, 90_000 * (n / 256) ** 1.15, stopped=not passed and n == 4096)
        for n in (256, 512, 1024, 2048, 4096)
    ]
    return Curve(family=family, unit="steps", variable="n", bound="n log n", points=points, passed=passed)


@pytest.fixture
def report():
    exact = Rate(
        call="solve(1891, 1)",
        event="wrong answers",
        bound=0.25,
        worse=0.5,
        value=899 / 1889,
        passed=False,
        exact="899/1889",
        trials=1889,
    )
    sampled = replace(exact, value=0.125, passed=True, exact=None, trials=56, interval=(0.052, 0.241))
    example = Example(
        call="random.seed(7)\nsolve([2, 1])",
        got="IndexError: list index out of range",
        expected="[1, 2]",
        seed=7,
        lines=[Line(12, "    return split(items)", "solve"), Line(5, "    pivot = items[i]", "split")],
        output="pivot is 2\n",
    )
    curves = [curve("sorted input", 2, False), curve("random input", 1.13, True)]
    secret = Note(text="The hidden input is 561.", audience="staff")
    checks = [
        check("Uses no built-in sort", "rules", "passed", 0, "No rule is broken."),
        check("Takes n log n steps", "complexity", "failed", 30, "It grows too fast.", "Vary the pivot.", curves),
        check(
            "Sorts small lists",
            "correctness",
            "failed",
            20,
            "It crashed.",
            "Mind the ends.",
            [example, secret],
        ),
        check("Errs on at most 1/4 of runs", "error_rate", "failed", 20, "It errs too often.", "", [exact]),
        check("Errs rarely on large input", "error_rate", "passed", 12.5, "It errs rarely.", "", [sampled]),
        check("Uses little memory", "complexity", "skipped", 17.5, "Fix the answers to unlock this."),
    ]
    notes = [Note(text="This line was passed over.", lines=[Line(20, "n = int(input())")])]
    return Report(exercise="sample", title="Sample", seed=987654321, checks=checks, notes=notes)


@pytest.fixture
def hostile(report):
    """A student's text in every place where it can stand."""
    lines = [Line(3, HOSTILE, HOSTILE)]
    evidence = [
        Example(call=HOSTILE, got=HOSTILE, output=HOSTILE, lines=lines),
        Note(text=HOSTILE, lines=lines),
    ]
    failed = check("Sorts small lists", "correctness", "failed", 20, HOSTILE, "", evidence)
    return replace(report, checks=[report.checks[0], failed], notes=[Note(text=HOSTILE)])


@pytest.fixture
def faulty(report):
    cause = Note(text="exercise.py, line 9: KeyError", audience="staff")
    broken = check("Sorts small lists", "correctness", "error", 20, "This check broke.", "", [cause])
    return replace(report, checks=[report.checks[0], broken])
