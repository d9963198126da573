from flask import Blueprint, Response, abort, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from sqlalchemy import select
from wtforms import TextAreaField
from wtforms.validators import DataRequired, Length, NumberRange, Optional

from webapp import access, forms
from webapp.access import me
from webapp.grades import marking
from webapp.grades.gradebook import EXPORTS, Gradebook
from webapp.grades.insight import insight
from webapp.models import AuditEntry
from webapp.paging import page_of
from webapp.scoring.sheet import Credit
from webapp.spreadsheets import download
from webapp.templating import number

blueprint = Blueprint("grades", __name__)


class OverrideForm(forms.Form):
    points = forms.NumberField(
        "Points",
        [Optional(), NumberRange(0, 10_000)],
        description="No late penalty applies. Leave it empty to withdraw the override.",
    )
    reason = TextAreaField(
        "Reason", [DataRequired(), Length(max=2000)], filters=[forms.tidy], description="The student sees it."
    )


@blueprint.get("/courses/<int:course_id>/grades")
def gradebook(course_id: int) -> str:
    membership = access.membership(course_id, "assistant")
    return render_template("grades/gradebook.html", membership=membership, book=Gradebook.of(course_id))


@blueprint.get("/courses/<int:course_id>/grades/<name>")
def export(course_id: int, name: str) -> Response:
    membership = access.membership(course_id, "assistant")
    write = EXPORTS.get(name) or abort(404)
    return download(write(Gradebook.of(course_id)), f"{membership.course.title} {name}")


@blueprint.route("/tasks/<int:task_id>/members/<int:member_id>/override", methods=["GET", "POST"])
def override(task_id: int, member_id: int) -> ResponseReturnValue:
    task, membership = access.task(task_id, "assistant")
    member, _ = access.member(member_id, "assistant")
    if member.course_id != membership.course_id or member.role != "student":
        abort(404)
    standing = Credit(task, member).standing()
    form = OverrideForm(None if request.method == "POST" else standing.override)
    if form.accepted():
        marking.override(task, member, me(), form.points.data, form.data["reason"])
        flash("Saved.")
        return redirect(url_for("roster.member", member_id=member_id))
    lead = f"{member.name} has earned {number(standing.earned)} of {number(task.points)} on {task.version.title}."
    return form.page(title="Override a score", lead=lead, button="Save", membership=membership)


@blueprint.get("/tasks/<int:task_id>/class")
def class_view(task_id: int) -> str:
    task, membership = access.task(task_id, "assistant")
    return render_template("grades/class.html", membership=membership, task=task, insight=insight(task))


@blueprint.get("/courses/<int:course_id>/audit")
def audit(course_id: int) -> str:
    membership = access.membership(course_id, "assistant")
    query = select(AuditEntry).filter_by(course_id=course_id)
    if member_id := request.args.get("member", type=int):
        query = query.filter_by(member_id=access.member(member_id, "assistant")[0].id)
    if "by_staff" in request.args:
        query = query.where(AuditEntry.action != "Graded")
    return render_template("grades/audit.html", membership=membership, page=page_of(query, AuditEntry.id))
