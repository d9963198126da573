"""Doing one job. This is the only module of the site that runs an exercise's code, and only workers call it."""

import logging
import traceback

from sqlalchemy import update

from grader.errors import ExerciseError, SandboxError
from grader.grading import grade
from grader.loading import load_snapshot
from grader.practice import try_out
from grader.report import Report
from grader.verification import verify
from webapp.database import db
from webapp.grades.audit import watching
from webapp.models import Exercise, Job, Loading, Recheck, Run, Submission, Verification
from webapp.queue.jobs import Claim, finish

log = logging.getLogger(__name__)


def perform(claim: Claim) -> None:
    """Do the claimed job and record what came of it. Whatever goes wrong on our side becomes a fault."""
    job = db.session.get(Job, claim.job_id, populate_existing=True)
    if job is None or job.lease != claim.lease:
        return
    try:
        _work(job, claim)
    except (ExerciseError, SandboxError) as error:
        _fault(claim, str(error))
    except Exception:
        _fault(claim, traceback.format_exc())
    db.session.commit()


def _work(job: Job, claim: Claim) -> None:
    exercise = load_snapshot(job.version.snapshot)
    match job:
        case Submission():
            _record_submission(job, claim, grade(exercise, job.source, seed=job.seed))
        case Recheck():
            _record(claim, grade(exercise, job.submission.source, seed=job.seed))
        case Run():
            _record(claim, try_out(exercise, job.source, job.snippet))
        case Verification():
            finish(claim, outcome=verify(exercise).to_dict())
        case Loading():
            version, manifest = job.version, exercise.describe()
            if finish(claim):
                version.manifest, version.title = manifest, manifest["title"]
                version.position, version.difficulty = manifest["order"], manifest["difficulty"]
                installed = update(Exercise).where(Exercise.found_digest == version.digest)
                db.session.execute(installed.values(digest=version.digest))


def _fraction(report: Report) -> float | None:
    """A fault and a file that does not load have no score: neither is a zero."""
    if report.faulty or not report.loaded:
        return None
    return report.score / report.max_score if report.max_score else float(report.passed)


def _record(claim: Claim, report: Report) -> bool:
    fault = "\n".join(f"{check.name}: {check.message}" for check in report.checks if check.status == "error")
    if fault:
        log.error("Job %d is a grader fault: %s", claim.job_id, fault)
    return finish(claim, fault=fault, outcome=report.to_dict(), fraction=_fraction(report))


def _record_submission(submission: Submission, claim: Claim, report: Report) -> None:
    def record() -> None:
        if _record(claim, report):
            submission.score = _fraction(report)

    if submission.task and submission.member and not submission.member.is_staff:
        attempt = f"Submission {submission.number}"
        with watching(submission.task.assignment, None, "Graded", attempt, [submission.member.id]):
            record()
    else:
        record()


def _fault(claim: Claim, cause: str) -> None:
    log.error("Job %d is a grader fault: %s", claim.job_id, cause)
    db.session.rollback()
    finish(claim, fault=cause or "No cause was given.")
