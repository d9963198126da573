"""The rules for saving, running and submitting. The pages and the API both use these functions."""

from datetime import datetime, timedelta

from sqlalchemy import delete, func, select

from grader.errors import SubmissionError
from grader.execution.source import MAX_CHARACTERS, read_submission
from webapp.database import db, lock
from webapp.errors import Refused
from webapp.models import Draft, FirstGrading, Run, Submission, User, now
from webapp.queue.jobs import enqueue
from webapp.submissions.places import Place

MAX_PER_MINUTE = 12
MAX_LINES = 5000
EMPTY = "There is nothing to submit: the file is empty."
TOO_LONG = f"That is too long: the limit is {MAX_CHARACTERS:,} characters and {MAX_LINES:,} lines."


def read_upload(data: bytes, filename: str) -> str:
    try:
        return read_submission(data, filename)
    except SubmissionError as error:
        raise Refused(str(error), 422) from None


def submit(place: Place, source: str, received_at: datetime | None = None) -> Submission:
    """Store and queue a submission, or raise Refused.

    It is safe to repeat: the same source as last time would get the same report, so that submission is
    returned and no attempt is used.
    """
    received_at = received_at or now()
    source = _checked(source)
    if not source.strip():
        raise Refused(EMPTY, 422)
    _one_at_a_time(place)
    history = place.history()
    last = history[0] if history else None
    if last and _repeats(last, place, source):
        _keep_draft(place, source, unsubmitted=False)
        return last
    if reason := refusal_reason(place, history, received_at):
        raise Refused(reason)
    _check_rate(place.user_id, received_at)
    submission = Submission(
        user_id=place.user_id,
        task_id=place.credit.task.id if place.credit else None,
        member_id=place.credit.member.id if place.credit else None,
        number=last.number + 1 if last else 1,
        digest=place.version.digest,
        source=source,
        received_at=received_at,
    )
    _keep_draft(place, source, unsubmitted=False)
    db.session.add(submission)
    db.session.flush()
    enqueue(_first_grading(submission, place.seed))
    return submission


def refusal_reason(place: Place, history: list[Submission], moment: datetime) -> str | None:
    """Why nothing can be submitted here at `moment`. Staff, who only preview, are never stopped."""
    if place.credit is None or place.credit.member.is_staff:
        return None
    terms = place.credit.terms()
    if place.credit.member.status != "active" or terms.phase(moment) == "unreleased":
        return "This assignment is not open to you."
    if terms.phase(moment) == "closed":
        return "This assignment has closed."
    if terms.attempt_limit and sum(each.uses_attempt for each in history) >= terms.attempt_limit:
        return f"You have no attempts left: the limit is {terms.attempt_limit}."
    return None


def run(place: Place, source: str, snippet: str = "") -> Run:
    """Queue a run, which earns no points. It replaces this user's earlier ones."""
    job = Run(user_id=place.user_id, digest=place.version.digest, source=_checked(source))
    job.snippet = _checked(snippet).strip()
    _one_at_a_time(place)
    db.session.execute(delete(Run).where(Run.user_id == place.user_id, Run.state != "running"))
    _keep_draft(place, job.source, unsubmitted=_is_new(place, job.source))
    enqueue(job)
    return job


def save_draft(place: Place, source: str) -> Draft:
    source = _checked(source)
    _one_at_a_time(place)
    return _keep_draft(place, source, unsubmitted=_is_new(place, source))


def _checked(source: str) -> str:
    source = source.replace("\r\n", "\n").replace("\r", "\n")
    if len(source) > MAX_CHARACTERS or source.count("\n") > MAX_LINES:
        raise Refused(TOO_LONG, 413)
    return source


def _one_at_a_time(place: Place) -> None:
    """Two requests at once must not both see one attempt left."""
    lock(db.session.get_one(User, place.user_id))


def _first_grading(submission: Submission, seed: int) -> FirstGrading:
    return FirstGrading(
        submission_id=submission.id,
        is_result=True,
        user_id=submission.user_id,
        digest=submission.digest,
        seed=seed,
        received_at=submission.received_at,
    )


def _repeats(last: Submission, place: Place, source: str) -> bool:
    result = last.result
    same_grading = result is None or (result.digest, result.seed) == (place.version.digest, place.seed)
    return same_grading and last.state != "fault" and last.source == source


def _check_rate(user_id: int, moment: datetime) -> None:
    close_by = Submission.received_at.between(moment - timedelta(minutes=1), moment + timedelta(minutes=1))
    recent = select(func.count(Submission.id)).where(Submission.user_id == user_id, close_by)
    if db.session.execute(recent).scalar_one() >= MAX_PER_MINUTE:
        raise Refused(f"The limit is {MAX_PER_MINUTE} submissions a minute. Wait a moment.", 429)


def _is_new(place: Place, source: str) -> bool:
    known = [place.version.manifest["starter"], "", *(last.source for last in place.history()[:1])]
    return source.strip() not in [each.strip() for each in known]


def _keep_draft(place: Place, source: str, *, unsubmitted: bool) -> Draft:
    task_id = place.credit.task.id if place.credit else None
    draft = Draft(user_id=place.user_id, place=place.key, task_id=task_id, source=source, unsubmitted=unsubmitted)
    return db.session.merge(draft)
