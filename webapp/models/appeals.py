"""A student's request for a review, and the answer."""

from datetime import datetime

from sqlalchemy import CheckConstraint
from sqlalchemy.orm import Mapped, mapped_column, relationship

from webapp.models.base import Base, mention, now, owner
from webapp.models.people import User
from webapp.models.submissions import Submission


class Appeal(Base):
    __tablename__ = "appeal"
    __table_args__ = (CheckConstraint("(answer IS NULL) = (answered_at IS NULL)", name="answer_has_its_time"),)

    id: Mapped[int] = mapped_column(primary_key=True)
    submission_id: Mapped[int] = owner("submission", index=True)
    asked_at: Mapped[datetime] = mapped_column(default=now)
    reason: Mapped[str]
    answered_at: Mapped[datetime | None]
    answerer_id: Mapped[int | None] = mention("account")
    answer: Mapped[str | None]
    points: Mapped[float | None]  # the override that came with the answer, if any

    submission: Mapped[Submission] = relationship()
    answerer: Mapped[User | None] = relationship(lazy="joined")
