"""Who may reach what. A view gets its rows through these functions, which refuse everyone else.

What is not yours does not exist (404). What is in your course but above your role is forbidden (403).
"""

from typing import get_args

from flask import abort
from flask_login import current_user
from sqlalchemy import select

from webapp.database import db, get_or_404
from webapp.models import Assignment, Member, Role, Submission, Task, User, now

ROLES: tuple[Role, ...] = get_args(Role)


def visitor() -> User | None:
    user = current_user._get_current_object()
    return user if isinstance(user, User) else None


def me() -> User:
    return visitor() or abort(401)


def administrator() -> User:
    return me() if me().is_admin else abort(403)


def seat_of(user: User, course_id: int) -> Member | None:
    return db.session.scalar(select(Member).filter_by(course_id=course_id, user_id=user.id))


def seat(course_id: int, role: Role = "student") -> Member:
    """My seat in the course, if it is active and has at least `role`."""
    member = seat_of(me(), course_id)
    if member is None or member.status != "active":
        abort(404)
    if ROLES.index(member.role) < ROLES.index(role):
        abort(403)
    return member


def assignment(assignment_id: int, role: Role = "student") -> tuple[Assignment, Member]:
    found = get_or_404(Assignment, assignment_id)
    if now() < found.opens_at and not seat(found.course_id).is_staff:
        abort(404)
    return found, seat(found.course_id, role)


def task(task_id: int, role: Role = "student") -> tuple[Task, Member]:
    found = get_or_404(Task, task_id)
    return found, assignment(found.assignment_id, role)[1]


def member(member_id: int, role: Role) -> tuple[Member, Member]:
    """Someone's seat, and my own in the same course."""
    found = get_or_404(Member, member_id)
    return found, seat(found.course_id, role)


def submission(submission_id: int) -> tuple[Submission, Member | None]:
    """A submission of mine, or of a course where I am staff; in that case, also my seat."""
    found = get_or_404(Submission, submission_id)
    if found.user_id == me().id:
        return found, None
    mine = seat_of(me(), found.member.course_id) if found.member else None
    return (found, mine) if mine and mine.is_staff else abort(404)


def submission_to_mark(submission_id: int) -> tuple[Submission, Member]:
    found, _ = submission(submission_id)
    return (found, seat(found.member.course_id, "assistant")) if found.member else abort(403)
