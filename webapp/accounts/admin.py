"""The administrator's page. It manages the site, and gives no access to any course."""

from flask import Blueprint, render_template, request
from sqlalchemy import func, select

from webapp import forms
from webapp.access import administrator
from webapp.accounts import links
from webapp.catalogue.scan import problems
from webapp.database import db, get_or_404
from webapp.models import UNFINISHED, Job, User
from webapp.templating import absolute

blueprint = Blueprint("admin", __name__, url_prefix="/admin")


@blueprint.get("")
def index() -> str:
    administrator()
    wanted = forms.tidy(request.args.get("q"))
    found = User.email.icontains(wanted, autoescape=True) | User.name.icontains(wanted, autoescape=True)
    people = select(User).where(found if wanted else User.creates_courses).order_by(User.name).limit(100)
    faults = select(Job).where(Job.state == "fault", Job.kind != "loading").order_by(Job.id.desc()).limit(20)
    return render_template(
        "accounts/admin.html",
        wanted=wanted,
        people=db.session.scalars(people).all(),
        queued=db.session.scalar(select(func.count(Job.id)).where(Job.state.in_(UNFINISHED))),
        faults=db.session.scalars(faults).all(),
        problems=problems(),
    )


@blueprint.post("/instructors")
def invite_instructor() -> str:
    administrator()
    lead = "Anyone who opens it can create courses and read every exercise's solutions. It works once, for 14 days."
    url = absolute("accounts.link", secret=links.issue("instructor"))
    return render_template("accounts/link.html", title="An instructor's link", lead=lead, url=url)


@blueprint.post("/accounts/<int:user_id>/reset")
def reset(user_id: int) -> str:
    administrator()
    user = get_or_404(User, user_id)
    return reset_page(user.name, links.issue("reset", user))


def reset_page(name: str, secret: str) -> str:
    lead = f"Give it to {name} and to nobody else. It works once, for two days."
    url = absolute("accounts.link", secret=secret)
    return render_template("accounts/link.html", title="A reset link", lead=lead, url=url)
