"""Access control. A view gets its rows through these functions, which check the visitor's rights.

A row that is not yours gives 404. A row in your course that needs a higher role gives 403.
An archived course refuses every request that could write (409).
"""

from collections.abc import Callable
from typing import Any, TypeVar, get_args

from flask import abort, current_app, g, request
from flask_login import current_user

from webapp.database import get_or_404
from webapp.errors import Refused
from webapp.models import Assignment, Course, Member, Role, Submission, Task, User, now
from webapp.scoring.course import membership_of

ROLES: tuple[Role, ...] = get_args(Role)
API = "/api/"
ARCHIVED = "This course is archived, so nothing in it can be changed."

View = TypeVar("View", bound=Callable[..., Any])
_even_if_archived: set[Callable[..., Any]] = set()


def even_if_archived(view: View) -> View:
    """Allow POST requests to this view in an archived course. Put it directly under the route."""
    _even_if_archived.add(view)
    return view


def is_read_only(course: Course) -> bool:
    """Whether this request's view may not write to the course."""
    return course.archived and current_app.view_functions.get(request.endpoint or "") not in _even_if_archived


def unless_archived(course: Course) -> None:
    if request.method not in ("GET", "HEAD") and is_read_only(course):
        raise Refused(ARCHIVED)


def through_api() -> bool:
    return request.path.startswith(API)


def visitor() -> User | None:
    """The API accepts only tokens and the pages only cookies, so the API needs no CSRF check."""
    user = g.get("bearer") if through_api() else current_user._get_current_object()
    return user if isinstance(user, User) else None


def me() -> User:
    return visitor() or abort(401)


def administrator() -> User:
    return me() if me().is_admin else abort(403)


def membership(course_id: int, role: Role = "student") -> Member:
    """The visitor's membership of the course, if it is active and has at least `role`."""
    member = membership_of(me(), course_id)
    if member is None or member.status != "active":
        abort(404)
    if ROLES.index(member.role) < ROLES.index(role):
        abort(403)
    unless_archived(member.course)
    return member


def assignment(assignment_id: int, role: Role = "student") -> tuple[Assignment, Member]:
    found = get_or_404(Assignment, assignment_id)
    if now() < found.opens_at and not ((mine := membership_of(me(), found.course_id)) and mine.is_staff):
        abort(404)
    return found, membership(found.course_id, role)


def task(task_id: int, role: Role = "student") -> tuple[Task, Member]:
    found = get_or_404(Task, task_id)
    return found, assignment(found.assignment_id, role)[1]


def member(member_id: int, role: Role) -> tuple[Member, Member]:
    """The member with this id, and the visitor's own membership of the same course."""
    found = get_or_404(Member, member_id)
    return found, membership(found.course_id, role)


def submission(submission_id: int) -> tuple[Submission, Member | None]:
    """A submission by the visitor, or in a course where they are staff. For staff, also their membership."""
    found = get_or_404(Submission, submission_id)
    if found.user_id == me().id:
        return found, None
    mine = membership_of(me(), found.member.course_id) if found.member else None
    return (found, mine) if mine and mine.is_staff else abort(404)


def submission_to_mark(submission_id: int) -> tuple[Submission, Member]:
    found, _ = submission(submission_id)
    return (found, membership(found.member.course_id, "assistant")) if found.member else abort(403)
