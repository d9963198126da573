"""How a job's result becomes a submission's score. Call these inside `audit.watching`."""

from sqlalchemy import ColumnElement, Select, select, update

from webapp.database import db
from webapp.models import Grading, Submission

UNSYNCHRONIZED = {"synchronize_session": False}


def store_scores(which: ColumnElement[bool]) -> None:
    """Give each of these submissions the fraction of its result."""
    fraction = select(Grading.fraction).where(Grading.submission_id == Submission.id, Grading.is_result)
    statement = update(Submission).where(which).values(score=fraction.scalar_subquery())
    db.session.execute(statement, execution_options=UNSYNCHRONIZED)


def replace_results(job_ids: Select[int]) -> None:
    """Make each of these jobs the result of its submission."""
    chosen = Grading.id.in_(job_ids.correlate(None))
    submission_ids = select(Grading.submission_id).where(chosen).correlate(None)
    earlier = Grading.submission_id.in_(submission_ids) & Grading.is_result
    for which, is_result in ((earlier, False), (chosen, True)):
        db.session.execute(update(Grading).where(which).values(is_result=is_result), execution_options=UNSYNCHRONIZED)
    store_scores(Submission.id.in_(submission_ids))
