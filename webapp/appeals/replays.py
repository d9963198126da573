"""Grading one submission again, as evidence. A replay is a recheck outside any regrade, so it changes no score."""

import secrets
from dataclasses import dataclass
from itertools import zip_longest
from typing import Any

from sqlalchemy import select

from webapp.database import db, lock
from webapp.errors import Refused
from webapp.models import Job, Recheck, Submission
from webapp.queue.jobs import enqueue


@dataclass(frozen=True)
class Replay:
    job: Recheck
    stored: Job  # the submission's current result

    @property
    def fresh(self) -> bool:
        return self.job.seed != self.stored.seed

    @property
    def identical(self) -> bool:
        return _content(self.job) == _content(self.stored)

    @property
    def changes(self) -> list[tuple[str, str, str]]:
        """The checks whose verdict differs: each one's name, and its status before and now."""
        before, after = self.stored.report, self.job.report
        pairs = zip_longest(before.checks if before else (), after.checks if after else ())
        return [
            (f"{new.function}: {new.name}", old.status, new.status)
            for old, new in pairs
            if old and new and (old.status, old.score) != (new.status, new.score)
        ]

    @property
    def upgraded(self) -> list[str]:
        """Which of "algomark" and "runtime" have been upgraded since the stored result."""
        before, after = self.stored.report, self.job.report
        if not before or not after:
            return []
        return [name for name, old in before.versions.items() if after.versions.get(name) != old]


def start(submission: Submission, *, fresh_seed: bool = False) -> None:
    """Queue the stored source with the version of its current result, and the same seed or a new one."""
    assert submission.task
    lock(submission.task.assignment)
    stored = submission.result
    if stored is None or stored.state != "done":
        raise Refused("There is no result to replay yet.")
    if any(each.job.unfinished for each in of(submission)):
        raise Refused("A replay of this submission is in the queue already.")
    seed = secrets.randbits(53) if fresh_seed else stored.seed
    enqueue(Recheck(submission_id=submission.id, digest=stored.digest, seed=seed))


def of(submission: Submission) -> list[Replay]:
    """The last few replays of the current result, the latest first."""
    stored = submission.result
    if stored is None:
        return []
    query = select(Recheck).filter_by(submission_id=submission.id, regrade_id=None, digest=stored.digest)
    jobs = db.session.scalars(query.where(Recheck.id > stored.id).order_by(Recheck.id.desc()).limit(5))
    return [Replay(job, stored) for job in jobs]


def _content(job: Job) -> dict[str, Any]:
    return {key: value for key, value in (job.outcome or {}).items() if key not in ("timing", "versions")}
