"""Students' work: submissions, drafts, and staff's comments."""

from datetime import datetime

from sqlalchemy import CheckConstraint, ForeignKey, Index, UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column, relationship

from webapp.models.assignments import Task
from webapp.models.base import Base, Code, mention, now, owner
from webapp.models.exercises import Version
from webapp.models.jobs import UNFINISHED, Grading, Job, JobState
from webapp.models.people import Member, User


class Submission(Base):
    """Work handed in for a task or, with neither task nor member, for practice.

    Any number of jobs may grade it, or none. At most one of them is its `result`, whose fraction is its `score`.
    """

    __tablename__ = "submission"
    __table_args__ = (
        UniqueConstraint("member_id", "task_id", "number"),
        CheckConstraint("(task_id IS NULL) = (member_id IS NULL)", name="task_has_its_member"),
        CheckConstraint("score BETWEEN 0 AND 1", name="score_in_range"),
        Index("ix_submission_user", "user_id", "received_at"),
        # The gradebook reads only this index, and never the rows with their sources.
        Index("ix_submission_scores", "task_id", "member_id", "received_at", "score", "id"),
        {"sqlite_autoincrement": True},  # an id is in addresses, so it is never used again
    )

    id: Mapped[int] = mapped_column(primary_key=True)
    user_id: Mapped[int] = owner("account")
    task_id: Mapped[int | None] = owner("task")
    member_id: Mapped[int | None] = owner("member")
    number: Mapped[int]  # from 1, among this student's for this exercise
    digest: Mapped[str] = mapped_column(ForeignKey("version.digest"))  # the version that it was written for
    received_at: Mapped[datetime] = mapped_column(default=now)
    score: Mapped[float | None]  # from 0 to 1, before any late penalty
    source: Mapped[str] = mapped_column(Code, deferred=True)

    user: Mapped[User] = relationship()
    task: Mapped[Task | None] = relationship()
    member: Mapped[Member | None] = relationship()
    version: Mapped[Version] = relationship()
    comments: Mapped[list["Comment"]] = relationship(order_by="Comment.id", viewonly=True)
    # Read in the same query as the score. Otherwise a grade could arrive between the two, and use no attempt.
    result: Mapped[Grading | None] = relationship(
        primaryjoin=lambda: (Grading.submission_id == Submission.id) & Job.is_result, lazy="joined", viewonly=True
    )

    @property
    def state(self) -> JobState:
        return self.result.state if self.result else "done"

    @property
    def unfinished(self) -> bool:
        return self.state in UNFINISHED

    @property
    def uses_attempt(self) -> bool:
        return self.unfinished or self.score is not None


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
    submission_id: Mapped[int] = owner("submission", index=True)
    author_id: Mapped[int | None] = mention("account")
    line: Mapped[int]
    text: Mapped[str]

    author: Mapped[User | None] = relationship(lazy="joined")
