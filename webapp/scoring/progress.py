"""One student's deadlines and points, assignment by assignment."""

from collections.abc import Sequence
from dataclasses import dataclass

from sqlalchemy import select

from webapp.database import db
from webapp.models import Assignment, Draft, Member, Task, now
from webapp.scoring.course import assignments_of
from webapp.scoring.sheet import Sheet
from webapp.scoring.standing import Standing
from webapp.scoring.terms import Terms


@dataclass(frozen=True)
class Progress:
    """One student on one assignment."""

    assignment: Assignment
    terms: Terms
    phase: str
    points: float | None
    tasks: list[tuple[Task, Standing]]
    drafts: set[int | None]  # the tasks with a draft that was never submitted


def progress_of(member: Member, assignments: Sequence[Assignment]) -> list[Progress]:
    sheet = Sheet(assignments, [member.id])
    drafts = set(db.session.scalars(select(Draft.task_id).filter_by(user_id=member.user_id, unsubmitted=True)))
    return [
        Progress(
            assignment,
            terms := sheet.terms(member.id, assignment),
            terms.phase(now()),
            sheet.points(member.id, assignment),
            [(task, sheet.standing(member.id, task)) for task in assignment.tasks],
            drafts,
        )
        for assignment in assignments
    ]


def open_to(member: Member) -> list[Progress]:
    assignments = assignments_of(member.course_id) if member.status == "active" else []
    return progress_of(member, [each for each in assignments if member.is_staff or each.opens_at <= now()])
