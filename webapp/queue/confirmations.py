"""The confirmations that a student's earlier attempts failed. Changing the file must not get rid of those."""

from sqlalchemy import select

from grader.report import Confirmation
from grader.report.reading import read
from webapp.database import db
from webapp.models import FirstGrading, Grading, Submission


def failed_before(job: Grading) -> list[Confirmation]:
    """Oldest first. A recheck that ended after the submission is left out, so that grading it again gives the same."""
    submission = db.session.get_one(Submission, job.submission_id)
    if submission.task_id is None:
        return []
    failures = (
        select(Grading.outcome["failed_confirmations"])
        .join(Submission, Submission.id == Grading.submission_id)
        .where(Submission.member_id == submission.member_id, Submission.task_id == submission.task_id)
        .where(Submission.number < submission.number, Grading.seed == job.seed)
        .where(
            (Grading.kind == FirstGrading.__mapper__.polymorphic_identity)
            | (Grading.finished_at < submission.received_at)
        )
        .order_by(Grading.id)
    )
    return [read(Confirmation, each) for found in db.session.scalars(failures) for each in found or ()]
