"""The grade sheet, with a row for every file, and the reports that go back to the students."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from grader.batch.students import Student
from grader.formats import render, wording
from grader.report import Feedback, Report
from grader.text.tables import as_text, write_csv
from grader.text.words import number


@dataclass(frozen=True)
class SheetRow:
    student: Student
    file: str
    outcome: Report | str  # the report, or why there is none

    @property
    def report(self) -> Report | None:
        """The report, if its score can be recorded."""
        return self.outcome if isinstance(self.outcome, Report) and not self.outcome.faulty else None

    @property
    def status(self) -> str:
        if self.report is None:
            return "error"
        return "passed" if self.report.passed else "failed" if self.report.loaded else "unreadable"

    @property
    def note(self) -> str:
        if isinstance(self.outcome, str):
            return self.outcome
        broken = [check for check in self.outcome.checks if check.status == "error"]
        check = broken[0] if broken else self.outcome.first_to_fix
        if check is None:
            return ""
        return f"{check.name}: {check.summary}" if self.outcome.loaded else check.message


def best_rows(rows: Sequence[SheetRow]) -> dict[Student, SheetRow]:
    """Each student's best file.

    A file whose grading failed might be the student's best, so only a passing file outranks it.
    """

    def rank(row: SheetRow) -> tuple[bool, bool, float, bool]:
        score = row.report.score if row.report else 0
        return row.status == "passed", row.status == "error", score, row.status != "unreadable"

    return {row.student: row for row in sorted(rows, key=rank)}


def write_reports(rows: Sequence[SheetRow], folder: Path, feedback: Feedback) -> list[str]:
    """A page for each row that has a score, as its student may see it. Returns each row's page, or ""."""
    folder.mkdir(parents=True, exist_ok=True)
    best, taken, names = best_rows(rows), set[str](), [""] * len(rows)
    # The file that counts comes first, and so gets the page whose name has no number added.
    for index, row in sorted(enumerate(rows), key=lambda pair: best[pair[1].student] is not pair[1]):
        if row.report:
            names[index] = _free_name(f"{row.student.name} {row.student.id}", taken)
            page = render(row.report.for_student(feedback), "html", row.file)
            (folder / names[index]).write_text(page, encoding="utf-8")
    return names


def write_sheet(rows: Sequence[SheetRow], pages: Sequence[str], path: Path) -> None:
    """A missing score is an empty cell, never a zero."""
    best = best_rows(rows)
    records = [_record(row, best[row.student] is row, page) for row, page in zip(rows, pages, strict=True)]
    columns = list(dict.fromkeys(column for record in records for column in record))
    table = [columns, *([record.get(column, "") for column in columns] for record in records)]
    path.write_bytes(write_csv(map(as_text, line) for line in table))


def _record(row: SheetRow, counts: bool, page: str) -> dict[str, str]:
    report = row.report
    record = {
        "student": row.student.name,
        "id": row.student.id,
        "file": row.file,
        "status": row.status,
        "score": number(report.score) if report else "",
        "max_score": number(report.max_score) if report else "",
        "counts": "yes" if counts else "no",
        "late": "yes" if row.student.late else "",
        "note": row.note,
        "report": page,
    }
    if report and report.loaded:
        scored = [check for check in report.checks if check.max_score]
        record |= {wording.title(check, report): number(check.score) for check in scored}
    return record


def _free_name(wanted: str, taken: set[str]) -> str:
    stem = "-".join(re.findall(r"\w+", wanted))[:60] or "student"
    name = next(
        name
        for copy in range(1, len(taken) + 2)
        if (name := f"{stem}.html" if copy == 1 else f"{stem}.{copy}.html").casefold() not in taken
    )
    taken.add(name.casefold())
    return name
