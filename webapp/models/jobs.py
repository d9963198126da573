"""Work for the grader. All kinds of job share one table, which is the queue."""

# ruff: noqa: RUF012
from datetime import datetime
from typing import Any, ClassVar, Literal

from sqlalchemy import BigInteger, CheckConstraint, ForeignKey, Index, Text, false
from sqlalchemy.orm import Mapped, mapped_column, relationship

from grader.report import Report
from webapp.models.assignments import Regrade
from webapp.models.base import Base, Code, now, one_of, owner, unique_where
from webapp.models.exercises import Version
from webapp.models.people import User

JobState = Literal["waiting", "running", "done", "fault"]  # a fault is the grader's error, and never a score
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
    SECONDS: ClassVar[float] = 120  # a last limit, on real time; the usual limit is on steps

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
    is_result: Mapped[bool] = mapped_column(default=False, server_default=false())  # see Submission.result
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


class Grading(Job):
    """A job that grades a submission."""

    __mapper_args__ = {"polymorphic_abstract": True}

    submission_id: Mapped[int] = owner("submission", nullable=True, index=True)


class FirstGrading(Grading):
    """The grading that starts when the work is submitted."""

    __mapper_args__ = {"polymorphic_identity": "submission"}


class Recheck(Grading):
    """A later grading, for a regrade or a replay. Earlier results are kept."""

    __mapper_args__ = {"polymorphic_identity": "recheck"}
    LANE = 3

    regrade_id: Mapped[int | None] = owner("regrade", index=True)

    regrade: Mapped[Regrade | None] = relationship()


class Run(Job):
    """A try of the examples, or of the student's own call. Only the latest is kept."""

    __mapper_args__ = {"polymorphic_identity": "run"}

    source: Mapped[str] = mapped_column(Code, nullable=True, deferred=True, sort_order=1)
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


unique_where("uq_job_result", Grading.submission_id, "is_result")


class Host(Base):
    """The server, or a machine that runs `algomark worker`, as it last reported."""

    __tablename__ = "host"

    name: Mapped[str] = mapped_column(primary_key=True)
    release: Mapped[str]
    workers: Mapped[int]
    seen_at: Mapped[datetime]
