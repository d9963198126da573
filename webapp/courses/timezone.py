"""Changing a course's time zone, which can move late days and so grades."""

from contextlib import ExitStack

from webapp.models import Course, User
from webapp.scoring.audit import watching
from webapp.scoring.course import assignments_of


def move(course: Course, timezone: str, actor: User) -> None:
    if timezone == course.timezone:
        return
    with ExitStack() as stack:
        for assignment in assignments_of(course.id):
            stack.enter_context(watching(assignment, actor, "Time zone changed", timezone))
        course.timezone = timezone
