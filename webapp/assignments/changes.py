"""What staff do to an assignment. Each change is logged, with the grades that it changes."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import Any

from sqlalchemy import select

from grader.text.words import counted
from webapp.database import db
from webapp.errors import Refused
from webapp.models import Assignment, Course, Extension, Member, Override, Submission, Task, User, Version
from webapp.scoring.audit import note, watching
from webapp.templating import clock, number

Weights = Mapping[Version, float]


def create(course: Course, actor: User, policy: Mapping[str, Any], weights: Weights) -> Assignment:
    assignment = Assignment(course=course, **policy)
    assignment.tasks = [Task(slug=version.slug, version=version, points=points) for version, points in weights.items()]
    db.session.add(assignment)
    db.session.flush()
    note(assignment, actor, "Assignment created", _summary(assignment))
    return assignment


def edit(assignment: Assignment, actor: User, policy: Mapping[str, Any], weights: Weights) -> None:
    """An exercise that stays keeps its version. An exercise with grades cannot be removed."""
    with watching(assignment, actor, "Assignment edited"):
        tasks = {task.slug: task for task in assignment.tasks}
        for name, value in policy.items():
            setattr(assignment, name, value)
        for version, points in weights.items():
            if version.slug in tasks:
                tasks.pop(version.slug).points = points
            else:
                assignment.tasks.append(Task(slug=version.slug, version=version, points=points))
        for task in tasks.values():
            _check_unused(task)
            assignment.tasks.remove(task)
        note(assignment, actor, "Assignment edited", _summary(assignment))


def remove(assignment: Assignment, actor: User) -> None:
    for task in assignment.tasks:
        _check_unused(task)
    note(assignment, actor, "Assignment deleted", "")
    db.session.delete(assignment)


def extend(
    assignment: Assignment,
    actor: User,
    member_ids: Sequence[int] | None,
    *,
    due_at: datetime | None = None,
    extra_attempts: int = 0,
    excused: bool = False,
    reason: str = "",
) -> None:
    """Grant these terms to the members or, with None, to the whole course. Their other terms stay."""
    if due_at and due_at <= assignment.due_at:
        raise Refused("The new deadline must be later than the assignment's own.", 422)
    granted = [
        f"due {clock(due_at, assignment.course.zone)}" if due_at else "",
        counted(extra_attempts, "extra attempt") if extra_attempts else "",
        "excused" if excused else "",
    ]
    if not any(granted):
        raise Refused("Give a new deadline, extra attempts or an excusal.", 422)
    action = ("Excusal" if excused else "Extension") + (" for the whole course" if member_ids is None else "")
    detail = "; ".join(filter(None, [*granted, reason]))
    with watching(assignment, actor, action, detail, member_ids):
        existing = {each.member_id: each for each in extensions_of(assignment)}
        for member_id in [None] if member_ids is None else member_ids:
            row = existing.get(member_id) or Extension(assignment_id=assignment.id, member_id=member_id)
            row.due_at = due_at or row.due_at
            row.extra_attempts = extra_attempts or row.extra_attempts or 0
            row.excused = excused or bool(row.excused)
            db.session.add(row)
            note(assignment, actor, action, detail, member_id)


def revoke(assignment: Assignment, actor: User, extension: Extension) -> None:
    action = "Excusal withdrawn" if extension.excused else "Extension withdrawn"
    with watching(assignment, actor, action, "", [extension.member_id] if extension.member_id else None):
        db.session.delete(extension)
        note(assignment, actor, action, "", extension.member_id)


def extensions_of(assignment: Assignment) -> Sequence[Extension]:
    query = select(Extension).filter_by(assignment_id=assignment.id).order_by(Extension.id)
    return db.session.scalars(query).all()


def _check_unused(task: Task) -> None:
    handed_in = select(Submission.id).filter_by(task_id=task.id).join(Submission.member).where(Member.role == "student")
    if any(
        db.session.scalar(query.limit(1)) for query in (handed_in, select(Override.task_id).filter_by(task_id=task.id))
    ):
        raise Refused(f"{task.version.title} has grades, so it cannot be removed. Give it 0 points instead.")


def _summary(assignment: Assignment) -> str:
    times = (assignment.opens_at, assignment.due_at, assignment.closes_at)
    opens, due, closes = (clock(moment, assignment.course.zone) for moment in times)
    weights = ", ".join(f"{task.slug} {number(task.points)}" for task in assignment.tasks)
    return (
        f"Opens {opens}; due {due}; closes {closes}; {number(assignment.late_penalty)}% a late day; "
        f"attempts: {assignment.attempt_limit or 'any'}; {assignment.counting} counts; "
        f"feedback: {assignment.feedback}; points: {weights}"
    )
