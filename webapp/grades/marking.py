"""Marking by hand."""

from webapp.database import db
from webapp.errors import Refused
from webapp.models import Comment, Member, Override, Submission, Task, User
from webapp.scoring.audit import note, watching
from webapp.templating import number


def override(task: Task, member: Member, actor: User, points: float | None, reason: str) -> None:
    """Set a student's points for a task or, with None, go back to what their submissions earn."""
    action = "Override withdrawn" if points is None else "Override"
    with watching(task.assignment, actor, action, reason, [member.id]):
        if points is not None:
            db.session.merge(Override(task_id=task.id, member_id=member.id, points=round(points, 2), reason=reason))
        elif existing := db.session.get(Override, (task.id, member.id)):
            db.session.delete(existing)
        note(task.assignment, actor, action, f"{task.version.title}: {number(points)}; {reason}", member.id)


def comment(submission: Submission, author: User, line: int, text: str) -> None:
    lines = len(submission.source.removesuffix("\n").split("\n"))
    if not 1 <= line <= lines:
        raise Refused(f"The file's lines run from 1 to {lines}.", 422)
    db.session.add(Comment(submission_id=submission.id, author_id=author.id, line=line, text=text))
