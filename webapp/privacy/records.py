"""The rows that belong to a person or a course. Export, confirmation and erasure all start from here."""

from collections.abc import Sequence
from dataclasses import dataclass

from sqlalchemy import ColumnElement, and_, exists, func, or_, select
from sqlalchemy.orm import aliased

from webapp.database import db
from webapp.models import Assignment, Course, Draft, Job, Member, Run, Submission, Task, User, Version


@dataclass(frozen=True)
class Records:
    members: Sequence[Member]
    accounts: Sequence[User] = ()  # all their memberships are in `members`
    course: Course | None = None  # set if the whole course is meant

    @classmethod
    def of_account(cls, user: User) -> "Records":
        return cls(db.session.scalars(select(Member).filter_by(user_id=user.id).order_by(Member.id)).all(), [user])

    @classmethod
    def of_course(cls, course: Course) -> "Records":
        return cls(db.session.scalars(select(Member).filter_by(course_id=course.id)).all(), course=course)

    def with_unlinked_members(self) -> "Records":
        """Add the roster rows that have one of these addresses, and no account."""
        emails = {each.email.lower() for each in self.people} - {""}
        free = select(Member).where(Member.user_id.is_(None), func.lower(Member.email).in_(emails))
        return Records([*self.members, *db.session.scalars(free)], self.accounts)

    def with_student_accounts(self) -> "Records":
        """Add the accounts of these students that have no other role or course."""
        other = aliased(Member)
        query = select(User).join(Member, Member.user_id == User.id)
        query = query.where(
            Member.id.in_(self.member_ids), Member.role == "student", ~User.is_admin, ~User.creates_courses
        )
        query = query.where(~exists().where(other.user_id == User.id, other.id != Member.id))
        return Records(self.members, db.session.scalars(query).all(), self.course)

    @property
    def people(self) -> list[User | Member]:
        return [*self.accounts, *self.members]

    @property
    def member_ids(self) -> list[int]:
        return [each.id for each in self.members]

    @property
    def account_ids(self) -> list[int]:
        return [each.id for each in self.accounts]

    @property
    def course_ids(self) -> set[int]:
        return {each.course_id for each in self.members}

    @property
    def user_ids(self) -> set[int]:
        """The accounts, and those of the members."""
        return {*self.account_ids, *(each.user_id for each in self.members if each.user_id)}

    @property
    def submissions(self) -> ColumnElement[bool]:
        return or_(Submission.member_id.in_(self.member_ids), Submission.user_id.in_(self.account_ids))

    @property
    def drafts(self) -> ColumnElement[bool]:
        tasks = select(Task.id).join(Task.assignment).where(Assignment.course_id.in_(self.course_ids))
        return or_(
            Draft.user_id.in_(self.account_ids), and_(Draft.user_id.in_(self.user_ids), Draft.task_id.in_(tasks))
        )

    @property
    def runs(self) -> ColumnElement[bool]:
        """A run does not record its course, so every run of one of the course's exercises is included."""
        slugs = select(Task.slug).join(Task.assignment).where(Assignment.course_id.in_(self.course_ids))
        versions = select(Version.digest).where(Version.slug.in_(slugs))
        theirs = or_(Run.user_id.in_(self.account_ids), and_(Run.user_id.in_(self.user_ids), Run.digest.in_(versions)))
        return and_(Job.kind == "run", theirs)
