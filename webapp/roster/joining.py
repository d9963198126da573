"""The two links that let someone into a course."""

from flask import Blueprint, url_for
from flask.typing import ResponseReturnValue
from sqlalchemy import select

from webapp.access import ARCHIVED
from webapp.accounts.links import USED_OR_EXPIRED
from webapp.accounts.views import welcome
from webapp.database import db
from webapp.errors import Refused
from webapp.models import Course, Member, User
from webapp.roster import members
from webapp.security import limiter, public

blueprint = Blueprint("joining", __name__)


@blueprint.route("/join/<code>", methods=["GET", "POST"])
@public
@limiter.limit("2000/hour", methods=["POST"], error_message="Too many people have joined from here. Try later.")
def join(code: str) -> ResponseReturnValue:
    course = db.session.scalar(select(Course).filter_by(join_code=code))
    if course is None:
        raise Refused("This link is no longer in use. Ask the course's staff for the new one.", 404)
    if course.archived:
        raise Refused(ARCHIVED)

    def grant(user: User) -> str:
        members.ask_to_join(course, user)
        return url_for("courses.home")

    return welcome(f"Join {course.title}", grant)


@blueprint.route("/invitation/<secret>", methods=["GET", "POST"])
@public
def accept(secret: str) -> ResponseReturnValue:
    member = db.session.scalar(select(Member).filter_by(invitation=secret, status="active"))
    if member is None:
        raise Refused(USED_OR_EXPIRED, 404)
    if member.course.archived:
        raise Refused(ARCHIVED)

    def grant(user: User) -> str:
        members.link_account(member, user)
        return url_for("courses.home")

    return welcome(f"Join {member.course.title} as {member.name}", grant, name=member.name, email=member.email)
