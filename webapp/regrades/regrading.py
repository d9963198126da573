"""A regrade queues a recheck of each submission and shows the new scores. They count once it is applied."""

from dataclasses import dataclass
from typing import Any

from sqlalchemy import Select, delete, func, select
from sqlalchemy.orm import InstrumentedAttribute, aliased, selectinload

from webapp.database import db, lock
from webapp.errors import Refused
from webapp.models import (
    UNFINISHED,
    Exercise,
    FirstGrading,
    Member,
    Recheck,
    Regrade,
    Submission,
    Task,
    User,
    Version,
    token,
)
from webapp.queue.jobs import enqueue_rechecks
from webapp.scoring.audit import note, watching
from webapp.scoring.results import replace_results
from webapp.scoring.sheet import Sheet
from webapp.scoring.standing import Standing
from webapp.submissions.places import Place


@dataclass(frozen=True)
class Tally:
    total: int
    waiting: int
    faults: int


@dataclass(frozen=True)
class Move:
    member: Member
    before: Standing
    after: Standing

    @property
    def drops(self) -> bool:
        old, new = self.before.earned, self.after.earned
        return old is not None and (new is None or new < old)


def newer(task: Task) -> Version | None:
    """The installed version, if it is not the pinned one."""
    exercise = db.session.get(Exercise, task.slug)
    return exercise.version if exercise and exercise.digest != task.digest else None


def adopt(task: Task, actor: User) -> None:
    """Pin the installed version for submissions from now on. No score changes until a regrade."""
    version = newer(task)
    if version is None:
        raise Refused("There is no other version to adopt.")
    _check_none_open(task)
    note(task.assignment, actor, "Version adopted", f"{task.slug}: from {task.digest} to {version.digest}")
    task.version = version


def start(task: Task, actor: User, *, fresh_seeds: bool = False) -> Regrade:
    """Recheck every submission under the pinned version, each with the seed that it had or a fresh one."""
    _check_none_open(task)
    regrade = Regrade(task=task, fresh_salt=token() if fresh_seeds else None)
    db.session.add(regrade)
    db.session.flush()
    seeds = "fresh seeds" if fresh_seeds else "the same seeds"
    note(task.assignment, actor, "Regrade started", f"{task.slug}, version {task.digest}, {seeds}")
    handed_in = select(Submission).filter_by(task_id=task.id).order_by(Submission.id)
    rechecks = [
        {
            "submission_id": each.id,
            "regrade_id": regrade.id,
            "digest": task.digest,
            "seed": Place.of(each).seed_under(regrade.fresh_salt) if regrade.fresh_salt else each.result.seed,
        }
        for each in db.session.scalars(handed_in.options(selectinload(Submission.member)))
        if each.result
    ]
    enqueue_rechecks(rechecks)
    return regrade


def tally(regrade: Regrade) -> Tally:
    """A recheck also counts as waiting while its submission's first grading does."""
    first = aliased(FirstGrading)
    waiting = Recheck.state.in_(UNFINISHED) | first.state.in_(UNFINISHED)
    counts = select(func.count(), func.count().filter(waiting), func.count().filter(Recheck.state == "fault"))
    query = (
        counts.select_from(Recheck)
        .join(first, first.submission_id == Recheck.submission_id)
        .where(Recheck.regrade_id == regrade.id)
    )
    return Tally(*db.session.execute(query).one())


def preview(regrade: Regrade) -> list[Move]:
    """The students whose earned points would change, the largest drop first."""
    task = regrade.task
    finished = _finished(regrade, Recheck.submission_id, Recheck.fraction)
    scores = {row.submission_id: row.fraction for row in db.session.execute(finished)}
    today, then = Sheet([task.assignment]), Sheet([task.assignment], supposing=scores)
    students = db.session.scalars(select(Member).filter_by(course_id=task.assignment.course_id, role="student"))
    moves = (Move(each, today.standing(each.id, task), then.standing(each.id, task)) for each in students)
    moved = (move for move in moves if move.before.earned != move.after.earned)
    return sorted(moved, key=lambda move: ((move.after.earned or 0) - (move.before.earned or 0), move.member.name))


def apply(regrade: Regrade, actor: User, *, may_drop: bool) -> None:
    """Use the new results. Unless scores may drop, a student who would lose points keeps their old results."""
    detail = "Scores may drop" if may_drop else "No score drops"
    with watching(regrade.task.assignment, actor, "Regrade", detail):
        _check_open(regrade)
        if tally(regrade).waiting:
            raise Refused("The regrade has not finished.")
        spared = set() if may_drop else {move.member.id for move in preview(regrade) if move.drops}
        finished = _finished(regrade, Recheck.id).join(Submission, Submission.id == Recheck.submission_id)
        replace_results(finished.where(Submission.member_id.not_in(spared)))
        regrade.state = "applied"
        regrade.task.salt = regrade.fresh_salt or regrade.task.salt
        note(regrade.task.assignment, actor, "Regrade applied", f"{regrade.task.slug}. {detail}")


def discard(regrade: Regrade, actor: User) -> None:
    _check_open(regrade)
    db.session.execute(delete(Recheck).filter_by(regrade_id=regrade.id))
    regrade.state = "discarded"
    note(regrade.task.assignment, actor, "Regrade discarded", regrade.task.slug)


def _finished(regrade: Regrade, *columns: InstrumentedAttribute[Any]) -> Select[Any]:
    """These columns of the rechecks that gave a result. One that ended in a fault changes nothing."""
    return select(*columns).where(Recheck.regrade_id == regrade.id, Recheck.state == "done")


def _check_open(regrade: Regrade) -> None:
    lock(regrade.task.assignment)
    db.session.refresh(regrade)
    if regrade.state != "open":
        raise Refused(f"This regrade has already been {regrade.state}.")


def _check_none_open(task: Task) -> None:
    lock(task.assignment)
    if db.session.scalar(select(Regrade.id).filter_by(task_id=task.id, state="open")):
        raise Refused("A regrade of this exercise is in progress. Apply or discard it first.")
