"""Creating a course, and changing its settings."""

from contextlib import ExitStack

from webapp.database import db
from webapp.models import Course, Member, User
from webapp.scoring.audit import note_in, watching
from webapp.scoring.course import assignments_of


def create(title: str, timezone: str, instructor: User) -> Course:
    """A course with its first instructor."""
    course = Course(title=title, timezone=timezone)
    db.session.add(
        Member(course=course, user=instructor, role="instructor", name=instructor.name, email=instructor.email)
    )
    db.session.flush()
    return course


def set_timezone(course: Course, timezone: str, actor: User) -> None:
    """Late days are counted in the course's time zone, so this can change grades."""
    if timezone == course.timezone:
        return
    with ExitStack() as stack:
        for assignment in assignments_of(course.id):
            stack.enter_context(watching(assignment, actor, "Time zone changed", timezone))
        course.timezone = timezone


def set_archived(course: Course, actor: User, archived: bool) -> None:
    if course.archived != archived:
        course.archived = archived
        note_in(course.id, actor, "Course archived" if archived else "Course reopened")
