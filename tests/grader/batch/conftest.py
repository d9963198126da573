import pytest

from grader.batch.sheet import SheetRow
from grader.batch.students import Student
from grader.report import CheckResult, Report


@pytest.fixture
def row():
    """Makes a row whose one check has this score out of 40, or broke if the score is None."""

    def row(name, id, score, file="sort.py"):
        status = {None: "error", 40: "passed"}.get(score, "failed")
        words = {"name": "Sorts", "function": "sort", "summary": "Is 1 < 2?", "message": "On [7, 3], no."}
        check = CheckResult(**words, kind="correctness", status=status, score=score or 0, max_score=40)
        return SheetRow(Student(name, id), file, Report(exercise="sort", title="Sort", seed=987654321, checks=[check]))

    return row
