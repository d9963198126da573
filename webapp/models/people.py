"""Accounts, courses, and memberships."""

import hashlib
import secrets
from datetime import datetime
from typing import Literal
from zoneinfo import ZoneInfo

from sqlalchemy import CheckConstraint, Text, UniqueConstraint, false
from sqlalchemy.orm import Mapped, mapped_column, relationship

from webapp.models.base import Base, now, one_of, owner

Role = Literal["student", "assistant", "instructor"]  # each has all the rights of those before it
MemberStatus = Literal["waiting", "active", "dropped"]
Purpose = Literal["administrator", "instructor", "reset"]


def token() -> str:
    return secrets.token_urlsafe(24)


def hash_of(secret: str) -> str:
    """What is stored of a token. It is too random to guess, so a fast hash is enough."""
    return hashlib.sha256(secret.encode()).hexdigest()


class User(Base):
    """An account. Nobody checks its address, so the address never gives any rights."""

    __tablename__ = "account"

    id: Mapped[int] = mapped_column(primary_key=True)
    email: Mapped[str] = mapped_column(unique=True)  # in lower case
    name: Mapped[str]
    password_hash: Mapped[str]
    session_key: Mapped[str] = mapped_column(unique=True, default=token)  # a new one signs out everywhere
    is_admin: Mapped[bool] = mapped_column(default=False)
    creates_courses: Mapped[bool] = mapped_column(default=False)
    created_at: Mapped[datetime] = mapped_column(default=now)

    # What Flask-Login asks of a user.
    is_active = is_authenticated = True
    is_anonymous = False

    def get_id(self) -> str:
        return self.session_key


class Course(Base):
    __tablename__ = "course"

    id: Mapped[int] = mapped_column(primary_key=True)
    title: Mapped[str]
    timezone: Mapped[str]
    join_code: Mapped[str] = mapped_column(unique=True, default=token)
    archived: Mapped[bool] = mapped_column(default=False, server_default=false())  # and so read-only

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.timezone)


class Member(Base):
    """A person's place in a course. It holds the roster's data and the grades, and may exist before their account."""

    __tablename__ = "member"
    __table_args__ = (
        UniqueConstraint("course_id", "user_id"),
        one_of("role", Role),
        one_of("status", MemberStatus),
        CheckConstraint("user_id IS NULL OR invitation IS NULL", name="taken_seat_has_no_invitation"),
    )

    id: Mapped[int] = mapped_column(primary_key=True)
    course_id: Mapped[int] = owner("course")
    user_id: Mapped[int | None] = owner("account", index=True)
    role: Mapped[Role] = mapped_column(Text, default="student")
    status: Mapped[MemberStatus] = mapped_column(Text, default="active")
    invitation: Mapped[str | None] = mapped_column(unique=True)
    name: Mapped[str]
    email: Mapped[str] = mapped_column(default="")
    student_id: Mapped[str] = mapped_column(default="")
    login_id: Mapped[str] = mapped_column(default="")
    canvas_id: Mapped[str] = mapped_column(default="")
    section: Mapped[str] = mapped_column(default="")

    course: Mapped[Course] = relationship(lazy="joined", innerjoin=True)
    user: Mapped[User | None] = relationship()

    @property
    def is_staff(self) -> bool:
        return self.role != "student" and self.status == "active"

    @property
    def is_instructor(self) -> bool:
        return self.role == "instructor" and self.status == "active"


class Link(Base):
    """A one-time link that makes an account or resets a password. Only its hash is kept."""

    __tablename__ = "link"
    __table_args__ = (one_of("purpose", Purpose),)

    token_hash: Mapped[str] = mapped_column(primary_key=True)
    purpose: Mapped[Purpose] = mapped_column(Text)
    user_id: Mapped[int | None] = owner("account")
    course_id: Mapped[int | None] = owner("course")  # set if that course's staff issued it
    expires_at: Mapped[datetime]

    user: Mapped[User | None] = relationship()


class ApiToken(Base):
    """Lets a program act as its owner through the API. Only its hash is kept."""

    __tablename__ = "api_token"

    id: Mapped[int] = mapped_column(primary_key=True)
    user_id: Mapped[int] = owner("account", index=True)
    name: Mapped[str]
    token_hash: Mapped[str] = mapped_column(unique=True)
    created_at: Mapped[datetime] = mapped_column(default=now)
    used_at: Mapped[datetime | None]

    user: Mapped[User] = relationship(lazy="joined", innerjoin=True)
