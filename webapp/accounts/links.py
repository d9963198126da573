"""One-time links. The site sends no email, so staff pass these on themselves."""

from datetime import timedelta

from sqlalchemy import delete, select

from webapp.database import db
from webapp.errors import Refused
from webapp.models import Link, Member, Purpose, User, hash_of, now, token

LIFETIME = {"administrator": timedelta(days=7), "instructor": timedelta(days=14), "reset": timedelta(days=2)}
USED_OR_EXPIRED = "This link has been used, or has expired. Ask for a new one."


def issue(purpose: Purpose, user: User | None = None, course_id: int | None = None) -> str:
    """Return the link's token. Earlier links of the same kind stop working, except those for instructors."""
    secret, user_id = token(), user.id if user else None
    if purpose != "instructor":
        db.session.execute(delete(Link).filter_by(purpose=purpose, user_id=user_id))
    expires_at = now() + LIFETIME[purpose]
    db.session.add(
        Link(token_hash=hash_of(secret), purpose=purpose, user_id=user_id, course_id=course_id, expires_at=expires_at)
    )
    return secret


def first_administrator() -> str | None:
    """A token that creates the administrator, while there is none."""
    return None if db.session.scalar(select(User.id).filter_by(is_admin=True).limit(1)) else issue("administrator")


def staff_reset(member: Member) -> str:
    if member.user is None:
        raise Refused("They have no account yet. Give them their invitation.")
    _check_only_a_student(member.user, member.course_id)
    return issue("reset", member.user, member.course_id)


def look_up(secret: str) -> Link:
    link = db.session.get(Link, hash_of(secret))
    if link is None or link.expires_at < now():
        raise Refused(USED_OR_EXPIRED, 404)
    if link.user and link.course_id:
        _check_only_a_student(link.user, link.course_id)  # again: they may have joined another course since
    return link


def use(link: Link) -> None:
    """Delete the link. If two requests use it at once, one is refused."""
    if not db.session.connection().execute(delete(Link).filter_by(token_hash=link.token_hash)).rowcount:
        raise Refused(USED_OR_EXPIRED, 404)


def _check_only_a_student(user: User, course_id: int) -> None:
    """A reset link opens the whole account, so staff may issue one only for a student in no other course."""
    memberships = db.session.execute(select(Member.course_id, Member.role).filter_by(user_id=user.id)).all()
    if (
        user.is_admin
        or user.creates_courses
        or [tuple(membership) for membership in memberships] != [(course_id, "student")]
    ):
        raise Refused("This account has another role or course, so only the administrator can reset it.", 403)
