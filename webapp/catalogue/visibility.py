"""What one person may do with each exercise."""

from sqlalchemy import select

from webapp.database import db
from webapp.models import Assignment, Exercise, Member, Task, User, Version, now
from webapp.scoring.sheet import Sheet


class Visibility:
    """Built-in exercises are open to all. An operator's own are for staff, until an assignment has closed.

    While an exercise is assigned to a student, they work on it in the assignment, under its limits.
    """

    def __init__(self, user: User) -> None:
        memberships = db.session.scalars(select(Member).filter_by(user_id=user.id, status="active"))
        member_in = {member.course_id: member for member in memberships}
        assignments = db.session.scalars(select(Assignment).where(Assignment.course_id.in_(member_in))).all()
        sheet = Sheet(assignments, [member.id for member in member_in.values()])
        self.teaches = user.creates_courses or any(member.is_instructor for member in member_in.values())
        self.running: dict[str, Task] = {}
        self._closed: dict[str, Version] = {}
        self._studied: set[str] = set()
        self._marked: set[str] = set()
        for assignment in sorted(assignments, key=lambda each: each.due_at, reverse=True):
            member = member_in[assignment.course_id]
            phase = sheet.terms(member.id, assignment).phase(now())
            for task in assignment.tasks:
                (self._marked if member.is_staff else self._studied).add(task.slug)
                if not member.is_staff and phase == "closed":
                    self._closed.setdefault(task.slug, task.version)
                elif not member.is_staff and phase != "unreleased" and not member.course.archived:
                    self.running[task.slug] = task

    def may_inspect(self, slug: str) -> bool:
        """Whether they may see its solutions. Staff in one course cannot see those of their own homework in another."""
        return slug not in self._studied and (self.teaches or slug in self._marked)

    def version(self, exercise: Exercise) -> Version | None:
        """The version that they may read, if any."""
        if task := self.running.get(exercise.slug):
            return task.version
        if exercise.builtin or self.may_inspect(exercise.slug):
            return exercise.version
        return self._closed.get(exercise.slug)
