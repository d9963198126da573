"""The rows that belong to a person or a course. Export, confirmation and erasure all start from here."""

from collections.abc import Sequence
from dataclasses import dataclass

from sqlalchemy import ColumnElement, and_, exists, func, or_, select
from sqlalchemy.orm import aliased

from webapp.database import db
from webapp.models import Assignment, Course, Draft, Job, Member, Run, Submission, Task, User, Version


@dataclass(frozen=True)
class Holdings:
    seats: Sequence[Member]
    accounts: Sequence[User] = ()  # each with all its seats among `seats`
    course: Course | None = None  # if it is wanted whole

    @classmethod
    def of_account(cls, user: User) -> "Holdings":
        return cls(db.session.scalars(select(Member).filter_by(user_id=user.id).order_by(Member.id)).all(), [user])

    @classmethod
    def of_course(cls, course: Course) -> "Holdings":
        return cls(db.session.scalars(select(Member).filter_by(course_id=course.id)).all(), course=course)

    def with_unclaimed_seats(self) -> "Holdings":
        """Add the roster rows that have one of these addresses, and that nobody has taken."""
        emails = {each.email.lower() for each in self.people} - {""}
        free = select(Member).where(Member.user_id.is_(None), func.lower(Member.email).in_(emails))
        return Holdings([*self.seats, *db.session.scalars(free)], self.accounts)

    def with_idle_accounts(self) -> "Holdings":
        """Add the accounts that are a student in one of these seats and nothing else on the site."""
        other = aliased(Member)
        query = select(User).join(Member, Member.user_id == User.id)
        query = query.where(
            Member.id.in_(self.seat_ids), Member.role == "student", ~User.is_admin, ~User.creates_courses
        )
        query = query.where(~exists().where(other.user_id == User.id, other.id != Member.id))
        return Holdings(self.seats, db.session.scalars(query).all(), self.course)

    @property
    def people(self) -> list[User | Member]:
        return [*self.accounts, *self.seats]

    @property
    def seat_ids(self) -> list[int]:
        return [each.id for each in self.seats]

    @property
    def account_ids(self) -> list[int]:
        return [each.id for each in self.accounts]

    @property
    def course_ids(self) -> set[int]:
        return {each.course_id for each in self.seats}

    @property
    def user_ids(self) -> set[int]:
        """The accounts, and those behind the seats."""
        return {*self.account_ids, *(each.user_id for each in self.seats if each.user_id)}

    @property
    def submissions(self) -> ColumnElement[bool]:
        return or_(Submission.member_id.in_(self.seat_ids), Submission.user_id.in_(self.account_ids))

    @property
    def drafts(self) -> ColumnElement[bool]:
        tasks = select(Task.id).join(Task.assignment).where(Assignment.course_id.in_(self.course_ids))
        return or_(
            Draft.user_id.in_(self.account_ids), and_(Draft.user_id.in_(self.user_ids), Draft.task_id.in_(tasks))
        )

    @property
    def runs(self) -> ColumnElement[bool]:
        """A run knows no course, so any run of one of the course's exercises is taken for the course's."""
        slugs = select(Task.slug).join(Task.assignment).where(Assignment.course_id.in_(self.course_ids))
        versions = select(Version.digest).where(Version.slug.in_(slugs))
        theirs = or_(Run.user_id.in_(self.account_ids), and_(Run.user_id.in_(self.user_ids), Run.digest.in_(versions)))
        return and_(Job.kind == "run", theirs)
