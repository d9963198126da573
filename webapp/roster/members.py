"""Adding members to a course, and linking them to accounts."""

from sqlalchemy import select

from webapp.database import db, lock
from webapp.errors import Refused
from webapp.models import Course, Member, Role, Submission, User, token
from webapp.scoring.course import membership_of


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
    if not membership_of(user, course.id):
        db.session.add(Member(course_id=course.id, user_id=user.id, name=user.name, email=user.email, status="waiting"))


def link_account(member: Member, user: User) -> None:
    """Link an invited member to an account. Any request by that account to join is removed."""
    lock(member.course)
    db.session.refresh(member)
    if member.user_id or member.status != "active":
        raise Refused("That place on the roster belongs to another account, or has been removed.")
    if current := membership_of(user, member.course_id):
        if current.status != "waiting":
            raise Refused("You are in this course already. If the invitation is someone else's, sign out first.")
        db.session.delete(current)
        db.session.flush()
    member.user_id, member.invitation = user.id, None


def admit(waiting: Member, member: Member | None) -> None:
    """Match a waiting person to a student on the roster or, with None, admit them as a new student."""
    if waiting.status != "waiting" or waiting.user is None:
        raise Refused("They are no longer waiting.")
    if member is None:
        waiting.status = "active"
    elif member.course_id == waiting.course_id and member.role == "student":
        link_account(member, waiting.user)
    else:
        raise Refused("That is not a student in this course.")


def reject(waiting: Member) -> None:
    if waiting.status != "waiting":
        raise Refused("They are no longer waiting.")
    db.session.delete(waiting)


def set_dropped(member: Member, actor: Member, dropped: bool) -> None:
    if member.id == actor.id or member.status == "waiting":
        raise Refused("You cannot drop yourself, or someone who is still waiting to join.")
    member.status = "dropped" if dropped else "active"


def reinvite(member: Member) -> None:
    """Unlink a member from the wrong account, and replace their invitation."""
    if member.status == "waiting" or (member.user_id and member.role != "student"):
        raise Refused("Only a student can be invited again after joining.")
    if db.session.scalar(select(Submission.id).filter_by(member_id=member.id).limit(1)):
        raise Refused("This person has submitted work, so their account cannot be changed.")
    member.user_id, member.invitation = None, token()
