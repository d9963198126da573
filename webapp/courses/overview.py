"""Where a student stands, and what needs the staff's attention."""

from collections.abc import Sequence
from dataclasses import dataclass

from sqlalchemy import func, select
from sqlalchemy.orm import joinedload

from webapp.assignments.terms import Terms
from webapp.database import db
from webapp.grades.sheet import Sheet, Standing
from webapp.models import Assignment, Draft, Member, Submission, Task, now


@dataclass(frozen=True)
class Progress:
    """One student on one assignment."""

    assignment: Assignment
    terms: Terms
    phase: str
    points: float | None
    tasks: list[tuple[Task, Standing]]
    drafts: set[int | None]  # the tasks with a draft that was never submitted


def assignments_of(course_id: int) -> Sequence[Assignment]:
    query = select(Assignment).filter_by(course_id=course_id).order_by(Assignment.due_at, Assignment.id)
    return db.session.scalars(query).all()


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


def faults_in(course_id: int) -> Sequence[Submission]:
    """Submissions that the grader failed on, and that no regrade has mended."""
    query = select(Submission).where(Submission.state == "fault", Submission.recheck_id.is_(None))
    query = query.where(Submission.member.has(course_id=course_id)).order_by(Submission.id)
    return db.session.scalars(query.options(joinedload(Submission.member), joinedload(Submission.version))).all()


def waiting_in(course_id: int) -> int:
    waiting = select(func.count(Member.id)).filter_by(course_id=course_id, status="waiting")
    return db.session.execute(waiting).scalar_one()
