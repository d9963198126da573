"""A course's grades as a table, and in the shapes that other systems import."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal

from webapp.models import Assignment, Member
from webapp.scoring.course import assignments_of, students_of
from webapp.scoring.sheet import Sheet
from webapp.spreadsheets import Table, to_csv, to_xlsx

Mark = float | Literal["EX"] | None  # points, excused, or no grade


@dataclass(frozen=True)
class GradebookRow:
    member: Member
    marks: list[Mark]
    total: float
    possible: float  # without what they are excused from


@dataclass(frozen=True)
class Gradebook:
    assignments: Sequence[Assignment]
    rows: list[GradebookRow]

    @classmethod
    def of(cls, course_id: int) -> "Gradebook":
        assignments = assignments_of(course_id)
        sheet, maxima, rows = Sheet(assignments), [each.points for each in assignments], []
        for member in students_of(course_id):
            marks: list[Mark] = [
                "EX" if sheet.terms(member.id, each).excused else sheet.points(member.id, each) for each in assignments
            ]
            total = sum(mark for mark in marks if mark and mark != "EX")
            possible = sum(points for points, mark in zip(maxima, marks, strict=True) if mark != "EX")
            rows.append(GradebookRow(member, marks, round(total, 2), round(possible, 2)))
        return cls(assignments, rows)

    @property
    def titles(self) -> list[str]:
        """Distinct, since an importer merges columns of one name."""
        titles = [each.title for each in self.assignments]
        return [title if titles.count(title) == 1 else f"{title} #{i}" for i, title in enumerate(titles, 1)]


def plain(book: Gradebook) -> Table:
    return [
        ["Name", "Email", "Student ID", "Section", *book.titles, "Total", "Possible"],
        *(
            [
                row.member.name,
                row.member.email,
                row.member.student_id,
                row.member.section,
                *row.marks,
                row.total,
                row.possible,
            ]
            for row in book.rows
        ),
    ]


def canvas(book: Gradebook) -> Table:
    """`ID` is filled only from Canvas's own roster: any other number would send a grade to the wrong student."""
    return [
        ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", *book.titles],
        ["Points Possible", "", "", "", "", *(each.points for each in book.assignments)],
        *(
            [who.name, who.canvas_id, who.student_id, who.login_id or who.email, who.section, *row.marks]
            for row in book.rows
            for who in [row.member]
        ),
    ]


def moodle(book: Gradebook) -> Table:
    """Moodle has no mark for an excusal, and one row without a known address would abort its import."""
    rows = (row for row in book.rows if row.member.email)
    return [
        ["email", *book.titles],
        *([row.member.email, *(None if mark == "EX" else mark for mark in row.marks)] for row in rows),
    ]


EXPORTS: dict[str, Callable[[Gradebook], bytes]] = {
    "grades.csv": lambda book: to_csv(plain(book)),
    "grades.xlsx": lambda book: to_xlsx(plain(book)),
    "canvas.csv": lambda book: to_csv(canvas(book), bom=False),
    "moodle.csv": lambda book: to_csv(moodle(book), bom=False),
}
