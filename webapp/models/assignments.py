"""Assignments, and what staff decide by hand. Grades are not stored: they follow from these and the submissions."""

from datetime import datetime
from typing import Literal

from sqlalchemy import CheckConstraint, ForeignKey, Text, UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column, relationship

from grader.report import Feedback
from webapp.models.base import Base, mention, now, one_of, owner, unique_where
from webapp.models.exercises import Version
from webapp.models.people import Course, Member, User, token

Counting = Literal["best", "latest"]
RegradeState = Literal["open", "applied", "discarded"]


class Assignment(Base):
    __tablename__ = "assignment"
    __table_args__ = (
        CheckConstraint("opens_at <= due_at AND due_at <= closes_at", name="times_in_order"),
        CheckConstraint("late_penalty BETWEEN 0 AND 100", name="penalty_is_a_percentage"),
        CheckConstraint("attempt_limit > 0", name="some_attempt"),
        one_of("counting", Counting),
        one_of("feedback", Feedback),
    )

    id: Mapped[int] = mapped_column(primary_key=True)
    course_id: Mapped[int] = owner("course", index=True)
    title: Mapped[str]
    opens_at: Mapped[datetime]
    due_at: Mapped[datetime]
    closes_at: Mapped[datetime]
    late_penalty: Mapped[float] = mapped_column(default=0)  # percent of the score, for each day or part of a day
    attempt_limit: Mapped[int | None]  # for each exercise
    counting: Mapped[Counting] = mapped_column(Text, default="best")
    feedback: Mapped[Feedback] = mapped_column(Text, default="full")  # until it closes

    course: Mapped[Course] = relationship(lazy="joined", innerjoin=True)
    tasks: Mapped[list["Task"]] = relationship(
        back_populates="assignment", order_by="Task.id", cascade="all, delete-orphan", lazy="selectin"
    )

    @property
    def points(self) -> float:
        return round(sum(task.points for task in self.tasks), 2)


class Task(Base):
    """An exercise in an assignment, pinned to a version. Its points are its weight."""

    __tablename__ = "task"
    __table_args__ = (
        UniqueConstraint("assignment_id", "slug"),
        CheckConstraint("points >= 0", name="points_not_negative"),
    )

    id: Mapped[int] = mapped_column(primary_key=True)
    assignment_id: Mapped[int] = owner("assignment")
    slug: Mapped[str] = mapped_column(index=True)
    digest: Mapped[str] = mapped_column(ForeignKey("version.digest"))
    points: Mapped[float]
    salt: Mapped[str] = mapped_column(default=token)  # a new one gives everyone a fresh seed

    assignment: Mapped[Assignment] = relationship(back_populates="tasks")
    version: Mapped[Version] = relationship(lazy="joined", innerjoin=True)


class Extension(Base):
    """More time, more attempts or an excusal: for one student or, with no member, for the whole course."""

    __tablename__ = "extension"
    __table_args__ = (
        UniqueConstraint("assignment_id", "member_id"),
        unique_where("uq_extension_whole_course", "assignment_id", "member_id IS NULL"),
    )

    id: Mapped[int] = mapped_column(primary_key=True)
    assignment_id: Mapped[int] = owner("assignment")
    member_id: Mapped[int | None] = owner("member", index=True)
    due_at: Mapped[datetime | None]
    extra_attempts: Mapped[int] = mapped_column(default=0)
    excused: Mapped[bool] = mapped_column(default=False)

    member: Mapped[Member | None] = relationship()


class Override(Base):
    """Points given by hand. They count whatever is submitted or regraded later."""

    __tablename__ = "override"
    __table_args__ = (CheckConstraint("points >= 0", name="points_not_negative"),)

    task_id: Mapped[int] = owner("task", primary_key=True)
    member_id: Mapped[int] = owner("member", primary_key=True, index=True)
    points: Mapped[float]
    reason: Mapped[str]


class Regrade(Base):
    """One round of grading a task's submissions again. No score changes until it is applied."""

    __tablename__ = "regrade"
    __table_args__ = (
        one_of("state", RegradeState),
        unique_where("uq_regrade_one_open", "task_id", "state = 'open'"),
    )

    id: Mapped[int] = mapped_column(primary_key=True)
    task_id: Mapped[int] = owner("task")
    fresh_salt: Mapped[str | None]  # for fresh seeds; it becomes the task's when this is applied
    state: Mapped[RegradeState] = mapped_column(Text, default="open")
    started_at: Mapped[datetime] = mapped_column(default=now)

    task: Mapped[Task] = relationship()


class AuditEntry(Base):
    """An action that affects grades, or a change of one student's points from `before` to `after`."""

    __tablename__ = "audit_entry"

    id: Mapped[int] = mapped_column(primary_key=True)
    course_id: Mapped[int] = owner("course", index=True)
    at: Mapped[datetime] = mapped_column(default=now)
    actor_id: Mapped[int | None] = mention("account")
    member_id: Mapped[int | None] = mention("member", index=True)
    action: Mapped[str]
    subject: Mapped[str]  # the assignment and exercise, by the titles that they had then
    detail: Mapped[str] = mapped_column(default="")  # names nobody
    before: Mapped[float | None]
    after: Mapped[float | None]

    actor: Mapped[User | None] = relationship(lazy="joined")
    member: Mapped[Member | None] = relationship(lazy="selectin")
