import json

from flask import Blueprint, Response, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from sqlalchemy import select
from wtforms import SelectChoice, SelectField

from webapp import access, forms
from webapp.accounts import links
from webapp.accounts.admin import reset_page
from webapp.database import db
from webapp.errors import Refused
from webapp.models import Submission, token
from webapp.roster import importing, members, sheets
from webapp.scoring.course import assignments_of, members_of, students_of
from webapp.scoring.progress import progress_of
from webapp.spreadsheets import download, to_csv
from webapp.templating import absolute

blueprint = Blueprint("roster", __name__)


class PersonForm(forms.Form):
    name = forms.line("Name")
    email = forms.email()
    role = SelectField("Role", choices=[SelectChoice(role, role.title()) for role in access.ROLES])


@blueprint.get("/courses/<int:course_id>/roster")
def index(course_id: int) -> str:
    membership = access.membership(course_id, "assistant")
    return render_template("roster/index.html", membership=membership, members=members_of(course_id))


@blueprint.route("/courses/<int:course_id>/roster/import", methods=["GET", "POST"])
def import_(course_id: int) -> ResponseReturnValue:
    """Upload, preview and confirm. The file's cells travel in the preview's form, and are stored nowhere."""
    membership = access.membership(course_id, "instructor")
    if request.method == "GET":
        return render_template("roster/upload.html", membership=membership, error=None)
    try:
        table, columns = _posted_table()
    except Refused as refusal:
        return render_template("roster/upload.html", membership=membership, error=str(refusal)), refusal.status
    people = table.people(columns)
    if "confirm" in request.form:
        done = importing.apply(membership.course, people, drop_missing="drop_missing" in request.form)
        flash(f"{len(done.new)} added, {len(done.changed)} changed, {len(done.errors)} left out for errors.")
        return _to_roster(course_id)
    plan, cells = (
        importing.plan(membership.course, people),
        json.dumps(table.cells, separators=(",", ":"), ensure_ascii=False),
    )
    return render_template(
        "roster/preview.html",
        membership=membership,
        table=table,
        cells=cells,
        columns=columns,
        plan=plan,
        fields=sheets.FIELDS,
    )


@blueprint.get("/courses/<int:course_id>/roster/invitations.csv")
def invitations(course_id: int) -> Response:
    course = access.membership(course_id, "instructor").course
    rows = [
        [
            each.name,
            each.email,
            each.login_id,
            each.student_id,
            course.title,
            absolute("joining.accept", secret=each.invitation),
        ]
        for each in students_of(course_id)
        if each.invitation
    ]
    header = ["Name", "Email", "Login", "Student ID", "Course", "Link"]
    return download(to_csv([header, *rows]), f"{course.title} invitations.csv")


@blueprint.route("/courses/<int:course_id>/roster/add", methods=["GET", "POST"])
def add(course_id: int) -> ResponseReturnValue:
    membership = access.membership(course_id, "instructor")
    form = PersonForm()
    if form.accepted():
        with form.showing_refusals():
            return _to_member(members.invite(membership.course, **form.data).id)
    return form.page(
        title="Add a person", lead="You get a personal link to pass on.", button="Add", membership=membership
    )


@blueprint.post("/courses/<int:course_id>/roster/link")
def replace_link(course_id: int) -> ResponseReturnValue:
    access.membership(course_id, "instructor").course.join_code = token()
    flash("The old link no longer works.")
    return _to_roster(course_id)


@blueprint.get("/members/<int:member_id>")
def member(member_id: int) -> str:
    found, membership = access.member(member_id, "assistant")
    work = select(Submission).filter_by(member_id=member_id)
    return render_template(
        "roster/member.html",
        membership=membership,
        member=found,
        progress=progress_of(found, assignments_of(found.course_id)),
        submissions=db.session.scalars(work.order_by(Submission.id)).all(),
    )


@blueprint.route("/members/<int:member_id>/match", methods=["GET", "POST"])
def match(member_id: int) -> ResponseReturnValue:
    waiting, membership = access.member(member_id, "assistant")
    if request.method == "GET":
        free = [each for each in students_of(membership.course_id) if not each.user_id]
        return render_template("roster/match.html", membership=membership, waiting=waiting, free=free)
    if "refuse" in request.form:
        members.reject(waiting)
    else:
        chosen = request.form.get("member", type=int)
        members.admit(waiting, access.member(chosen, "assistant")[0] if chosen else None)
    return _to_roster(membership.course_id)


@blueprint.post("/members/<int:member_id>/drop")
def drop(member_id: int) -> ResponseReturnValue:
    members.set_dropped(*access.member(member_id, "instructor"), dropped="restore" not in request.form)
    return _to_member(member_id)


@blueprint.post("/members/<int:member_id>/reinvite")
def reinvite(member_id: int) -> ResponseReturnValue:
    members.reinvite(access.member(member_id, "instructor")[0])
    return _to_member(member_id)


@blueprint.post("/members/<int:member_id>/reset")
def reset(member_id: int) -> str:
    found, _ = access.member(member_id, "assistant")
    return reset_page(found.name, links.staff_reset(found))


def _posted_table() -> tuple[sheets.Table, sheets.Columns]:
    if file := request.files.get("file"):
        table = sheets.read(file.read())
        return table, table.guess_columns()
    try:
        table = sheets.Table.of([[str(cell) for cell in row] for row in json.loads(request.form.get("cells", ""))])
    except (ValueError, TypeError, RecursionError):
        raise Refused("Choose a file.", 422) from None
    chosen = {field: request.form.get(field, -1, int) for field in sheets.FIELDS}
    return table, {field: index for field, index in chosen.items() if index >= 0}


def _to_roster(course_id: int) -> ResponseReturnValue:
    return redirect(url_for(".index", course_id=course_id))


def _to_member(member_id: int) -> ResponseReturnValue:
    return redirect(url_for(".member", member_id=member_id))
