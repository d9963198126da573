"""The report as data. See docs/report-format.md."""

import json
from collections.abc import Sequence

from grader.formats import Graded


def render(graded: Sequence[Graded]) -> str:
    """One report is an object of its own; several are listed in one, under their totals."""
    return render_list(graded) if len(graded) != 1 else json.dumps(graded[0].report.to_dict(), indent=2) + "\n"


def render_list(graded: Sequence[Graded]) -> str:
    totals = {
        "score": sum(each.report.score for each in graded),
        "max_score": sum(each.report.max_score for each in graded),
        "passed": all(each.report.passed for each in graded),
    }
    reports = [{"file": each.file} | each.report.to_dict() for each in graded]
    return json.dumps(totals | {"reports": reports}, indent=2) + "\n"
