"""Doing one job. This is the only module of the site that runs an exercise's code, and only workers call it."""

import errno
import logging
import time
import traceback
from contextlib import AbstractContextManager, nullcontext
from functools import cache
from typing import Any

from sqlalchemy import update
from sqlalchemy.exc import OperationalError

from grader import sandbox
from grader.errors import ExerciseError, SandboxError
from grader.grading import grade
from grader.grading.practice import try_out
from grader.report import Report
from grader.sandbox.compiled import cache_folder
from grader.spec.loading import load_snapshot
from grader.verification import verify
from webapp.database import db
from webapp.models import Exercise, Grading, Job, Loading, Run, Submission, Verification, Version
from webapp.models.jobs import NO_RUNTIME
from webapp.queue.confirmations import failed_before
from webapp.queue.jobs import Claim, finish
from webapp.scoring.audit import watching
from webapp.scoring.results import store_scores
from webapp.transactions import transaction

log = logging.getLogger(__name__)


class WorkerUnavailable(Exception):
    """This process cannot do any job just now. Its job goes back in the queue, and another process is started."""


def perform(claim: Claim) -> None:
    """Do the claimed job and store its result. Any other error on our side is stored as a fault."""
    try:
        with transaction():
            job = db.session.get(Job, claim.job_id, populate_existing=True)
            if job is None or job.lease != claim.lease:
                return
            facts = {"job": job.id, "kind": job.kind, "exercise": job.version.slug, "try": job.tries}
        started, waited = time.monotonic(), (job.started_at or job.received_at) - job.received_at
        _attempt(job, claim)
    except OperationalError as error:
        raise WorkerUnavailable(f"the database failed: {error.orig}") from None
    times = {"waited": round(waited.total_seconds(), 3), "seconds": round(time.monotonic() - started, 3)}
    log.info("Job ended", extra=facts | times)


def check_runtime() -> None:
    """The compiled sandbox is mapped from its file, so damage to that would look like the student's crash."""
    if _runtime_when_loaded() != _runtime_now():
        raise WorkerUnavailable("the compiled sandbox changed on disk, and is loaded again.")


def _runtime_now() -> list[tuple[int, int]]:
    build = sandbox.prepare().build
    return [(path.stat().st_size, path.stat().st_mtime_ns) for path in cache_folder().glob(f"{build}-*")]


_runtime_when_loaded = cache(_runtime_now)


def _attempt(job: Job, claim: Claim) -> None:
    try:
        _work(job, claim)
    except (WorkerUnavailable, OperationalError):
        raise
    except Exception as error:
        if any(getattr(each, "errno", None) in (errno.ENOSPC, errno.EDQUOT) for each in (error, error.__cause__)):
            raise WorkerUnavailable("the disk is full.") from None
        known = {SandboxError: f"{NO_RUNTIME} {error}", ExerciseError: str(error)}.get(type(error))
        _log_fault(claim, known or type(error).__name__)  # its message may quote a student's code
        with transaction():
            finish(claim, fault=known or traceback.format_exc())


def _work(job: Job, claim: Claim) -> None:
    """Read in one transaction, and write in another. None is open while the exercise's code runs."""
    with transaction():
        snapshot, (source, snippet) = job.version.snapshot, _code(job)
        earlier = failed_before(job) if isinstance(job, Grading) else []
    if snapshot.digest != job.digest:
        raise ExerciseError(f"The job needs version {job.digest} of {snapshot.slug}, but the stored files differ.")
    exercise = load_snapshot(snapshot)
    check_runtime()
    match job:
        case Grading():
            _store_grade(job, claim, grade(exercise, source, seed=job.seed, earlier=earlier))
        case Run():
            report = try_out(exercise, source, snippet)
            with transaction():
                _record(claim, report)
        case Verification():
            outcome = verify(exercise).to_dict()
            with transaction():
                finish(claim, outcome=outcome)
        case Loading():
            _store_manifest(job.version, claim, exercise.describe())


def _code(job: Job) -> tuple[str, str]:
    """The student's source, and their own call of it."""
    if isinstance(job, Grading):
        return db.session.get_one(Submission, job.submission_id).source, ""
    return (job.source, job.snippet) if isinstance(job, Run) else ("", "")


@transaction()
def _store_manifest(version: Version, claim: Claim, manifest: dict[str, Any]) -> None:
    if finish(claim):
        version.manifest, version.title = manifest, manifest["title"]
        version.position, version.difficulty = manifest["order"], manifest["difficulty"]
        installed = update(Exercise).where(Exercise.found_digest == version.digest)
        db.session.execute(installed.values(digest=version.digest))


@transaction()
def _store_grade(job: Grading, claim: Claim, report: Report) -> None:
    """A recheck only stores its report. The submission's result also sets its score."""
    submission = db.session.get(Submission, job.submission_id) if job.is_result else None
    if submission is None:
        _record(claim, report)
        return
    with _audited(submission):
        if _record(claim, report):
            store_scores(Submission.id == submission.id)


def _audited(submission: Submission) -> AbstractContextManager[None]:
    """Practice and staff's previews change no grade."""
    task, member = submission.task, submission.member
    if task and member and not member.is_staff:
        return watching(task.assignment, None, "Graded", f"Submission {submission.number}", [member.id])
    return nullcontext()


def _fraction(report: Report) -> float | None:
    """A fault and a file that does not load have no score: neither is a zero."""
    if report.faulty or not report.loaded:
        return None
    return report.score / report.max_score if report.max_score else float(report.passed)


def _record(claim: Claim, report: Report) -> bool:
    check_runtime()
    fault = "\n".join(f"{check.name}: {check.message}" for check in report.checks if check.status == "error")
    if fault:
        _log_fault(claim, fault)
    return finish(claim, fault=fault, outcome=report.to_dict(), fraction=_fraction(report))


def _log_fault(claim: Claim, cause: str) -> None:
    log.error("Job %d is a grader fault: %s", claim.job_id, cause, extra={"job": claim.job_id, "fault": True})
