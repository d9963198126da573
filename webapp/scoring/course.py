"""Who is in a course, and which assignments it has."""

import re
from collections.abc import Sequence

from sqlalchemy import select

from webapp.database import db
from webapp.models import Assignment, Member, User


def membership_of(user: User, course_id: int) -> Member | None:
    return db.session.scalar(select(Member).filter_by(course_id=course_id, user_id=user.id))


def members_of(course_id: int) -> Sequence[Member]:
    """By name, with Student 2 before Student 10."""
    members = db.session.scalars(select(Member).filter_by(course_id=course_id).order_by(Member.id))
    return sorted(members, key=lambda each: re.sub(r"\d+", lambda digits: digits[0].zfill(12), each.name.casefold()))


def students_of(course_id: int) -> list[Member]:
    return [each for each in members_of(course_id) if each.role == "student" and each.status == "active"]


def assignments_of(course_id: int) -> Sequence[Assignment]:
    query = select(Assignment).filter_by(course_id=course_id).order_by(Assignment.due_at, Assignment.id)
    return db.session.scalars(query).all()
