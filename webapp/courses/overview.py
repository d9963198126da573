"""What needs the attention of a course's staff."""

from collections.abc import Sequence

from sqlalchemy import func, select
from sqlalchemy.orm import joinedload

from webapp.database import db
from webapp.models import Job, Member, Submission


def faults_in(course_id: int) -> Sequence[Submission]:
    """Submissions that the grader failed on, and that no regrade has given a result since."""
    query = select(Submission).join(Submission.result).join(Submission.member).order_by(Submission.id)
    query = query.where(Job.state == "fault", Member.course_id == course_id)
    return db.session.scalars(query.options(joinedload(Submission.member), joinedload(Submission.version))).all()


def waiting_in(course_id: int) -> int:
    waiting = select(func.count(Member.id)).filter_by(course_id=course_id, status="waiting")
    return db.session.execute(waiting).scalar_one()
