"""Work for the grader. All kinds share one table, which is the queue: a submission's row is its job."""

# ruff: noqa: RUF012
from datetime import datetime
from typing import Any, ClassVar, Literal

from sqlalchemy import BigInteger, CheckConstraint, ForeignKey, Index, Text
from sqlalchemy.orm import Mapped, mapped_column, relationship

from grader.report import Report
from webapp.models.assignments import Regrade, Task
from webapp.models.base import Base, Code, mention, now, one_of, owner
from webapp.models.exercises import Version
from webapp.models.people import Member, User

JobState = Literal["waiting", "running", "done", "fault"]  # a fault is ours, and is never a score
UNFINISHED: tuple[JobState, ...] = ("waiting", "running")
NO_RUNTIME = "The sandbox is unavailable."  # how that fault begins


class Job(Base):
    __tablename__ = "job"
    __table_args__ = (
        one_of("state", JobState),
        CheckConstraint("(state = 'running') = (lease IS NOT NULL)", name="running_under_a_lease"),
        CheckConstraint("state = 'done' OR fraction IS NULL", name="only_done_is_marked"),
        CheckConstraint("fraction BETWEEN 0 AND 1", name="fraction_in_range"),
        Index("ix_job_queue", "state", "lane", "turn", "id"),
        Index("ix_job_user", "user_id", "received_at"),
        Index("ix_job_version", "digest", "kind"),
        {"sqlite_autoincrement": True},
    )
    __mapper_args__ = {"polymorphic_on": "kind", "with_polymorphic": "*"}

    LANE: ClassVar[int] = 1  # lower lanes go first
    SECONDS: ClassVar[float] = 120  # the wall-clock backstop; the real limit is fuel

    id: Mapped[int] = mapped_column(primary_key=True)
    kind: Mapped[str]
    state: Mapped[JobState] = mapped_column(Text, default="waiting")
    lane: Mapped[int] = mapped_column(default=1)
    turn: Mapped[int] = mapped_column(default=0)
    user_id: Mapped[int | None] = owner("account")
    digest: Mapped[str] = mapped_column(ForeignKey("version.digest"))
    seed: Mapped[int] = mapped_column(BigInteger, default=0)
    received_at: Mapped[datetime] = mapped_column(default=now)
    started_at: Mapped[datetime | None]  # of the latest try
    finished_at: Mapped[datetime | None]
    tries: Mapped[int] = mapped_column(default=0)
    lease: Mapped[str | None]
    leased_until: Mapped[datetime | None]
    fraction: Mapped[float | None]  # of full marks in this job's report; none for a file that did not load
    fault: Mapped[str] = mapped_column(default="")  # for staff only
    source: Mapped[str] = mapped_column(Code, default="", deferred=True, sort_order=1)
    outcome: Mapped[dict[str, Any] | None] = mapped_column(deferred=True, sort_order=1)

    user: Mapped[User | None] = relationship()
    version: Mapped[Version] = relationship()

    @classmethod
    def seconds_for(cls, kind: str) -> float:
        return float(cls.__mapper__.polymorphic_map[kind].class_.SECONDS)

    @property
    def lacks_runtime(self) -> bool:
        """Whether the fault is that the machine cannot run this exercise at all, which students may know."""
        return self.fault.startswith(NO_RUNTIME)

    @property
    def unfinished(self) -> bool:
        return self.state in UNFINISHED

    @property
    def report(self) -> Report | None:
        """The staff's view. A student gets `for_student` of it."""
        return Report.from_dict(self.outcome) if self.outcome else None


class Submission(Job):
    """Work handed in for a task or, with neither task nor member, for practice."""

    __mapper_args__ = {"polymorphic_identity": "submission"}

    task_id: Mapped[int | None] = owner("task")
    member_id: Mapped[int | None] = owner("member")
    number: Mapped[int] = mapped_column(nullable=True)  # from 1, among this student's for this exercise
    score: Mapped[float | None]  # the fraction of the result that stands
    recheck_id: Mapped[int | None] = mention("job")  # that result, unless it is this row's own

    task: Mapped[Task | None] = relationship()
    member: Mapped[Member | None] = relationship()
    recheck: Mapped["Recheck | None"] = relationship(foreign_keys=recheck_id, remote_side="Job.id", viewonly=True)
    comments: Mapped[list["Comment"]] = relationship(order_by="Comment.id", viewonly=True)

    @property
    def result(self) -> Job:
        return self.recheck or self

    @property
    def uses_attempt(self) -> bool:
        return self.unfinished or self.score is not None


class Recheck(Job):
    """A submission graded again. The first result stays where it is."""

    __mapper_args__ = {"polymorphic_identity": "recheck"}
    LANE = 3

    submission_id: Mapped[int] = owner("job", nullable=True, index=True)
    regrade_id: Mapped[int | None] = owner("regrade", index=True)

    submission: Mapped[Submission] = relationship(foreign_keys=submission_id, remote_side="Job.id")
    regrade: Mapped[Regrade | None] = relationship()


class Run(Job):
    """A try of the examples, or of the student's own call. Only the latest is kept."""

    __mapper_args__ = {"polymorphic_identity": "run"}

    snippet: Mapped[str] = mapped_column(Code, nullable=True, deferred=True, sort_order=1)


class Loading(Job):
    """The first load of a version, which yields its manifest."""

    __mapper_args__ = {"polymorphic_identity": "loading"}
    LANE = 0
    SECONDS = 30


class Verification(Job):
    """A version's own solutions, run against its checks."""

    __mapper_args__ = {"polymorphic_identity": "verification"}
    LANE = 2
    SECONDS = 900


Index("uq_job_attempt", Submission.member_id, Submission.task_id, Submission.number, unique=True)
_regraded = Submission.recheck_id.is_not(None)
Index("ix_job_recheck_id", Submission.recheck_id, sqlite_where=_regraded, postgresql_where=_regraded)
# The gradebook reads this index alone, and never the rows with their sources and reports.
Index("ix_job_scores", Submission.task_id, Submission.member_id, Job.received_at, Submission.score, Job.kind)


class Host(Base):
    """The server, or a machine that runs `algomark worker`, as it last reported."""

    __tablename__ = "host"

    name: Mapped[str] = mapped_column(primary_key=True)
    release: Mapped[str]
    workers: Mapped[int]
    seen_at: Mapped[datetime]


class Draft(Base):
    __tablename__ = "draft"

    user_id: Mapped[int] = owner("account", primary_key=True)
    place: Mapped[str] = mapped_column(primary_key=True)
    task_id: Mapped[int | None] = owner("task", index=True)
    unsubmitted: Mapped[bool]
    source: Mapped[str] = mapped_column(Code)


class Comment(Base):
    """A remark by staff on one line of a submission."""

    __tablename__ = "comment"

    id: Mapped[int] = mapped_column(primary_key=True)
    submission_id: Mapped[int] = owner("job", index=True)
    author_id: Mapped[int | None] = mention("account")
    line: Mapped[int]
    text: Mapped[str]

    author: Mapped[User | None] = relationship(lazy="joined")
