"""Asking for a review, and answering. A student has one open request for each exercise at most."""

from collections.abc import Sequence

from sqlalchemy import Select, func, select
from sqlalchemy.orm import joinedload

from webapp.database import db, lock
from webapp.errors import Refused
from webapp.grades import marking
from webapp.models import Appeal, Member, Submission, Task, User, now
from webapp.scoring.audit import note


def about(submission: Submission) -> Sequence[Appeal]:
    return db.session.scalars(select(Appeal).filter_by(submission_id=submission.id).order_by(Appeal.id)).all()


def in_course(course_id: int) -> Select[Appeal]:
    query = select(Appeal).join(Appeal.submission).join(Submission.member).where(Member.course_id == course_id)
    related = joinedload(Appeal.submission)
    return query.options(
        related.joinedload(Submission.member), related.joinedload(Submission.task).joinedload(Task.assignment)
    )


def open_in(course_id: int) -> int:
    unanswered = in_course(course_id).where(Appeal.answer.is_(None))
    return db.session.execute(select(func.count()).select_from(unanswered.subquery())).scalar_one()


def latest_of(member: Member) -> dict[int | None, Appeal]:
    """By task."""
    query = select(Submission.task_id, Appeal).select_from(Appeal).join(Appeal.submission)
    return dict(db.session.execute(query.where(Submission.member_id == member.id).order_by(Appeal.id)).all())


def refusal_reason(submission: Submission) -> str | None:
    """Why its author cannot ask for a review now."""
    member = submission.member
    if member is None or member.role != "student":
        return "This counts for no grade, so there is nothing to review."
    if member.status != "active" or member.course.archived:
        return "The course is no longer open to you."
    if submission.unfinished:
        return "It has not been graded yet."
    latest = latest_of(member).get(submission.task_id)
    if latest and latest.answer is None:
        return "You have asked about this exercise already. Wait for the answer."
    return None


def ask(submission: Submission, student: User, reason: str) -> Appeal:
    lock(student)
    if why := refusal_reason(submission):
        raise Refused(why)
    assert submission.task
    appeal = Appeal(submission=submission, reason=reason)
    db.session.add(appeal)
    note(submission.task.assignment, student, "Review requested", _which(submission), submission.member_id)
    return appeal


def answer(appeal: Appeal, actor: User, text: str, points: float | None) -> None:
    """With `points`, the exercise's score is overridden in the same transaction."""
    task, member = appeal.submission.task, appeal.submission.member
    assert task and member
    lock(task.assignment)
    db.session.refresh(appeal)
    if appeal.answer is not None:
        raise Refused("This request has been answered already.")
    appeal.answer, appeal.answerer, appeal.answered_at = text, actor, now()
    note(task.assignment, actor, "Review answered", _which(appeal.submission), member.id)
    if points is not None:
        appeal.points = round(points, 2)
        marking.override(task, member, actor, points, text)


def _which(submission: Submission) -> str:
    return f"{submission.version.title}, submission {submission.number}"
