"""The queue. A job is claimed under a lease, and only the lease's holder can write its result, once.

Each function marked `@transaction()` is one step of a worker. The others join their caller's transaction.
"""

import logging
import threading
from dataclasses import dataclass
from datetime import timedelta
from typing import Any

from sqlalchemy import ColumnElement, func, insert, select, tuple_, update

from webapp.database import after_commit, clock, db
from webapp.models import UNFINISHED, Job, Recheck, token
from webapp.transactions import transaction

log = logging.getLogger(__name__)

LEASE = timedelta(seconds=15)
MAX_TRIES = 3
ORDER = (Job.lane, Job.turn, Job.id)

# A student has one worker at a time, so that one student's slow code cannot occupy them all.
_BUSY = select(Job.user_id).where(Job.state == "running", Job.user_id.is_not(None)).correlate(None)
_NEXT = (
    select(Job.id, Job.kind)
    .where(Job.state == "waiting", Job.user_id.is_(None) | Job.user_id.not_in(_BUSY))
    .order_by(*ORDER)
    .limit(1)
    .with_for_update(skip_locked=True, key_share=True)  # on PostgreSQL, workers pass each other
)

arrivals = threading.Event()  # wakes this process's workers before they next poll the queue


@dataclass(frozen=True)
class Claim:
    job_id: int
    lease: str
    kind: str


def enqueue(*jobs: Job) -> None:
    """Add `jobs` to the queue. The workers are woken once they are committed."""
    for job in jobs:
        job.lane = job.LANE
        job.turn = _next_turn(job) if job.user_id else 0
    db.session.add_all(jobs)
    db.session.flush()
    after_commit(arrivals.set)


def enqueue_rechecks(rows: list[dict[str, Any]]) -> None:
    """In bulk, since every submission that arrives meanwhile waits for this transaction."""
    if rows:
        db.session.execute(insert(Recheck), [row | {"lane": Recheck.LANE} for row in rows])
    enqueue()


def _next_turn(job: Job) -> int:
    """Students take turns: a newcomer joins the round under way, and nobody is in a round twice."""
    queued = (Job.state.in_(UNFINISHED), Job.lane == job.lane)
    own = db.session.scalar(select(func.max(Job.turn)).where(*queued, Job.user_id == job.user_id))
    return own + 1 if own is not None else db.session.scalar(select(func.min(Job.turn)).where(*queued)) or 0


def ahead_of(job: Job) -> int:
    earlier = tuple_(*ORDER) < (job.lane, job.turn, job.id)
    return db.session.scalar(select(func.count(Job.id)).where(Job.state == "waiting", earlier)) or 0


def head(size: int) -> list[tuple[int, int]]:
    """The next jobs' ids, each with its tries so far."""
    waiting = select(Job.id, Job.tries).where(Job.state == "waiting").order_by(*ORDER).limit(size)
    return [(job_id, tries) for job_id, tries in db.session.execute(waiting)]


@transaction()
def claim(job_id: int | None = None) -> Claim | None:
    """Take the next waiting job, or the one named. None if there is none, or someone else has it."""
    while found := db.session.execute(_NEXT.where(Job.id == job_id) if job_id else _NEXT).first():
        lease = token()
        taken = _change(
            (Job.id == found.id) & (Job.state == "waiting"),
            state="running",
            lease=lease,
            leased_until=clock(LEASE),
            started_at=clock(),
            tries=Job.tries + 1,
        )
        if taken:
            return Claim(found.id, lease, found.kind)
    return None


@transaction()
def renew(claim: Claim) -> None:
    _change(_held(claim), leased_until=clock(LEASE))


def finish(claim: Claim, *, fault: str = "", **result: Any) -> bool:
    """Write the result, unless the lease was lost."""
    state = "fault" if fault else "done"
    fault = fault.encode(errors="backslashreplace").decode().replace("\0", r"\0")  # it may quote a student's text
    return _change(_held(claim), state=state, fault=fault, lease=None, finished_at=clock(), **result)


@transaction()
def give_back(claim: Claim) -> None:
    """Return a job that was interrupted by something else. It joins the next round."""
    _change(_held(claim), state="waiting", lease=None, tries=Job.tries - 1, turn=Job.turn + 1)


@transaction()
def fail(claim: Claim, cause: str) -> None:
    """The worker was lost. Try again, behind the others, or give up on a job that keeps doing that."""
    _lost(_held(claim), cause)


@transaction()
def recover(*, everything: bool = False) -> None:
    """Requeue the jobs whose lease ran out. A server without remote workers requeues `everything` as it starts."""
    lost = (Job.state == "running") & (everything or Job.leased_until < clock())
    if db.session.scalar(select(Job.id).where(lost).limit(1)):
        _lost(lost, "Its worker disappeared.")


def retry(job: Job) -> None:
    """Queue a fault again. A submission keeps its time of receipt."""
    _change((Job.id == job.id) & (Job.state == "fault"), state="waiting", tries=0, fault="", outcome=None)
    after_commit(arrivals.set)


def _lost(which: ColumnElement[bool], cause: str) -> None:
    fault = f"Given up after {MAX_TRIES} tries. {cause}"
    for job_id, tries in db.session.execute(select(Job.id, Job.tries).where(which)):
        facts = {"job": job_id, "try": tries, "fault": tries >= MAX_TRIES}
        log.warning("Job %d was lost on try %d of %d. %s", job_id, tries, MAX_TRIES, cause, extra=facts)
    _change(which & (Job.tries >= MAX_TRIES), state="fault", lease=None, fault=fault, finished_at=clock())
    _change(which & Job.user_id.is_(None), state="waiting", lease=None, lane=Recheck.LANE)
    _change(which, state="waiting", lease=None, turn=Job.turn + 1)


def _held(claim: Claim) -> ColumnElement[bool]:
    return (Job.id == claim.job_id) & (Job.lease == claim.lease)


def _change(which: ColumnElement[bool], **values: Any) -> bool:
    return db.session.connection().execute(update(Job).where(which).values(values)).rowcount > 0
