"""The audit log. Anything that can change a grade is done inside `watching`, which records each change."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from sqlalchemy import select

from webapp.database import db, lock
from webapp.models import Assignment, AuditEntry, Member, User
from webapp.scoring.sheet import Sheet


def note(assignment: Assignment, actor: User | None, action: str, detail: str, member_id: int | None = None) -> None:
    """Record a decision, whether or not it changes a grade today."""
    db.session.add(_entry(assignment, actor, action, detail, member_id))


def note_in(course_id: int, actor: User, action: str) -> None:
    """Record something that was done to the course as a whole."""
    db.session.add(AuditEntry(course_id=course_id, actor_id=actor.id, action=action, subject=""))


@contextmanager
def watching(
    assignment: Assignment,
    actor: User | None,
    action: str,
    detail: str = "",
    member_ids: Sequence[int] | None = None,
) -> Iterator[None]:
    """Log every grade that the block changes, among these members or all students."""
    lock(assignment)
    db.session.refresh(assignment)
    before = _grades(assignment, member_ids)
    yield
    db.session.flush()
    after = _grades(assignment, member_ids)
    titles = {task.slug: task.version.title for task in assignment.tasks}
    for member_id, slug in sorted(before.keys() | after.keys()):
        old, new = before.get((member_id, slug)), after.get((member_id, slug))
        if old != new:
            entry = _entry(assignment, actor, action, detail, member_id)
            entry.subject, entry.before, entry.after = f"{assignment.title}: {titles.get(slug, slug)}", old, new
            db.session.add(entry)


def _entry(assignment: Assignment, actor: User | None, action: str, detail: str, member_id: int | None) -> AuditEntry:
    return AuditEntry(
        course_id=assignment.course_id,
        actor_id=actor.id if actor else None,
        member_id=member_id,
        action=action,
        subject=assignment.title,
        detail=detail,
    )


def _grades(assignment: Assignment, member_ids: Sequence[int] | None) -> dict[tuple[int, str], float | None]:
    sheet = Sheet([assignment], member_ids)
    students = select(Member.id).filter_by(course_id=assignment.course_id, role="student")
    return {
        (member_id, task.slug): sheet.standing(member_id, task).points
        for member_id in (db.session.scalars(students).all() if member_ids is None else member_ids)
        for task in assignment.tasks
    }
