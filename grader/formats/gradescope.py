"""Gradescope's results.json. Students read it, so it never holds the seed, and staff's evidence is hidden."""

import json
from collections.abc import Iterator, Sequence
from typing import Any

from grader.formats import Graded, wording
from grader.formats.text import explanation
from grader.report import Report
from grader.text.words import visible


def render(graded: Sequence[Graded]) -> str:
    graded = visible(list(graded))
    results = {
        "score": sum(each.report.score for each in graded),
        "output": "\n\n".join(map(_overview, graded)),
        "output_format": "text",  # the default renders HTML
        "test_output_format": "text",
        "test_name_format": "text",
        "tests": [test for each in graded for test in _tests(each.report, several=len(graded) > 1)],
    }
    return json.dumps(results, indent=2) + "\n"


def _overview(graded: Graded) -> str:
    report = graded.report.for_student()
    subject = f"{report.title} ({graded.file})" if graded.file else report.title
    lines = [f"{subject}: {wording.points(report)}. {wording.headline(report)}"]
    if first := report.first_to_fix:
        lines.append(f"Fix this first: {wording.title(first, report)}")
    for note in report.notes:
        lines += [
            f"Note: {note.text}",
            *(f"  line {line.number}: {line.code.strip()}" for line in note.lines),
        ]
    return "\n".join(lines)


def _tests(report: Report, several: bool) -> Iterator[dict[str, Any]]:
    for whole, check in zip(report.checks, report.for_student().checks, strict=True):
        title = wording.title(check, report)
        name = f"{report.title}: {title}" if several else title
        test = {
            "name": name,
            "status": "passed" if check.status == "passed" else "failed",
            "output_format": "text",
        }
        points = {"score": check.score, "max_score": check.max_score}
        yield test | points | {"output": explanation(check), "visibility": "visible"}
        if check.status == "error":
            yield test | {"name": f"For staff: {name}", "output": explanation(whole), "visibility": "hidden"}
