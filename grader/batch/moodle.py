"""Moodle's offline grading worksheet: read it, fill in the grades, and write it ready to upload."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from html import escape
from pathlib import Path
from typing import Self

from grader.batch.sheet import SheetRow
from grader.errors import UsageError
from grader.formats import wording
from grader.report import Report
from grader.text.tables import Cells, CsvError, as_text, read_csv, write_csv

MAX_BYTES = 20_000_000


@dataclass(frozen=True)
class Worksheet:
    """Headings are in the site's language, but Moodle always puts the maximum right after the grade."""

    header: list[str]
    lines: dict[int, list[str]]  # by participant number
    identifier: int  # this and the next two are column indexes
    grade: int
    maximum: int

    @classmethod
    def read(cls, path: Path, grade_column: str = "Grade") -> Self:
        header, *body = _table(path, grade_column)
        headings = [_plain(cell) for cell in header]
        identifier = headings.index("identifier") if "identifier" in headings else 0
        grade = headings.index(_plain(grade_column))
        maximum = headings.index("maximum grade") if "maximum grade" in headings else grade + 1
        lines: dict[int, list[str]] = {}
        for cells in body:
            line = cells + [""] * (max(len(header), maximum + 1) - len(cells))
            who = line[identifier].strip()
            if not (match := re.fullmatch(r"\D+(\d{1,18})", who)):
                raise UsageError(f'{path} has "{who}" where an identifier such as "Participant 12" belongs.')
            if int(match[1]) in lines:
                raise UsageError(f"{path} has two rows for {who}.")
            if not re.fullmatch(r"\d+([.,]\d+)?", line[maximum].strip()):
                raise UsageError(
                    f'{path} gives {who} a maximum grade of "{line[maximum]}". '
                    "It must be a number: grade the assignment in points, not by a scale."
                )
            lines[int(match[1])] = line
        return cls(header, lines, identifier, grade, maximum)

    def fill(self, rows: Iterable[SheetRow]) -> list[str]:
        """Enter each score, scaled to the assignment's maximum. Returns a remark on each one left out."""
        remarks = []
        for row in rows:
            who = f"{row.student.name} {row.student.id}".strip()
            line = self.lines.get(int(row.student.id)) if row.student.id.isdecimal() else None
            if line is None or not self._is_for(line, row.student.name):
                remarks.append(f"{who} is not in the worksheet.")
            elif line[self.grade].strip():
                remarks.append(f"{who} keeps the grade {line[self.grade]}. Empty that cell to have it filled in.")
            elif row.report is None or not row.report.max_score:
                remarks.append(f"{who} has no score to enter.")
            else:
                self._enter(line, row.report)
        return remarks

    def write(self, path: Path) -> None:
        """Moodle imports the grade and the comments, so those stay as they are. Students wrote other cells."""
        imported = (self.grade, self._comments(), len(self.header) - 1)
        lines = (
            [cell if column in imported else as_text(cell) for column, cell in enumerate(line)]
            for line in self.lines.values()
        )
        path.write_bytes(write_csv([self.header, *lines]))

    def _is_for(self, line: list[str], name: str) -> bool:
        """A group's folder has the group's number, which may be a participant's too: names must agree."""
        anonymous = _letters(line[self.identifier].rstrip(" 0123456789"))
        names = [_letters(cell) for cell in line[: self.grade] + line[self.maximum + 1 :]]
        given = _letters(name)
        return given == anonymous or given in names or any(len(each) > 3 and given.endswith(each) for each in names)

    def _enter(self, line: list[str], report: Report) -> None:
        maximum = line[self.maximum]
        grade = f"{report.score / report.max_score * float(maximum.replace(',', '.')):.2f}"
        line[self.grade] = grade.replace(".", ",") if "," in maximum else grade
        if (comments := self._comments()) is not None and not line[comments].strip():
            failed = [check for check in report.checks if check.status == "failed"]
            remarks = [f"{wording.title(check, report)}: {check.summary}" for check in failed]
            line[comments] = "".join(f"<p>{escape(each)}</p>" for each in [wording.headline(report), *remarks])

    def _comments(self) -> int | None:
        return next((i for i, cell in enumerate(self.header) if _plain(cell) == "feedback comments"), None)


def _table(path: Path, grade_column: str) -> Cells:
    """The rows from the header on, without empty ones."""
    if path.stat().st_size > MAX_BYTES:
        raise UsageError(f"{path} is larger than {MAX_BYTES // 1_000_000} MB.")

    def is_header(row: list[str]) -> bool:
        return len(row) > 2 and _plain(grade_column) in map(_plain, row)

    try:
        rows = read_csv(path.read_bytes(), is_header)
    except CsvError as error:
        raise UsageError(f"{path} cannot be read as CSV. {error}") from None
    for start, row in enumerate(rows):
        if is_header(row):
            return [row for row in rows[start:] if "".join(row).strip()]
    raise UsageError(
        f'{path} is not a CSV file with a column called "{grade_column}". '
        "If your Moodle is in another language, name that column with --grade-column."
    )


def _plain(heading: str) -> str:
    return " ".join(unicodedata.normalize("NFC", heading).replace("_", " ").split()).casefold()


def _letters(name: str) -> str:
    """The characters of a name that survive in a file name, through Moodle and any program that unpacks a zip."""
    return re.sub(r"[^a-z0-9]", "", unicodedata.normalize("NFC", name).lower())
