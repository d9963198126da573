"""Seats, and how accounts come to sit in them."""

from sqlalchemy import select

from webapp.database import db, lock
from webapp.errors import Refused
from webapp.models import Course, Member, Role, Submission, User, token
from webapp.scoring.course import seat_of


def invite(course: Course, name: str, email: str, role: Role) -> Member:
    lock(course)
    same = select(Member).where(Member.course_id == course.id, Member.email == email, Member.status != "waiting")
    if db.session.scalar(same.limit(1)):
        raise Refused("Someone with this address is on the roster already.")
    member = Member(course_id=course.id, name=name, email=email, role=role, invitation=token())
    db.session.add(member)
    db.session.flush()
    return member


def ask_to_join(course: Course, user: User) -> None:
    lock(course)
    if not seat_of(user, course.id):
        db.session.add(Member(course_id=course.id, user_id=user.id, name=user.name, email=user.email, status="waiting"))


def take_seat(seat: Member, user: User) -> None:
    """Give a free seat to an account, which then no longer waits."""
    lock(seat.course)
    db.session.refresh(seat)
    if seat.user_id or seat.status != "active":
        raise Refused("That seat has been taken, or is no longer on the roster.")
    if current := seat_of(user, seat.course_id):
        if current.status != "waiting":
            raise Refused("You are in this course already. If the invitation is someone else's, sign out first.")
        db.session.delete(current)
        db.session.flush()
    seat.user_id, seat.invitation = user.id, None


def settle(waiting: Member, seat: Member | None) -> None:
    """Match someone who waits to a student's seat on the roster or, with none, admit them as they are."""
    if waiting.status != "waiting" or waiting.user is None:
        raise Refused("They are no longer waiting.")
    if seat is None:
        waiting.status = "active"
    elif seat.course_id == waiting.course_id and seat.role == "student":
        take_seat(seat, waiting.user)
    else:
        raise Refused("That is not a student's seat in this course.")


def turn_away(waiting: Member) -> None:
    if waiting.status != "waiting":
        raise Refused("They are no longer waiting.")
    db.session.delete(waiting)


def set_dropped(member: Member, actor: Member, dropped: bool) -> None:
    if member.id == actor.id or member.status == "waiting":
        raise Refused("You can drop neither yourself nor someone who is only waiting.")
    member.status = "dropped" if dropped else "active"


def reinvite(member: Member) -> None:
    """Free a seat that went to the wrong account, and void its old invitation."""
    if member.status == "waiting" or (member.user_id and member.role != "student"):
        raise Refused("Only a student's seat can be taken back.")
    if db.session.scalar(select(Submission.id).filter_by(member_id=member.id).limit(1)):
        raise Refused("Work has been submitted from this seat, so it stays with its account.")
    member.user_id, member.invitation = None, token()
