from zoneinfo import available_timezones

from flask import Blueprint, abort, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from sqlalchemy import select
from wtforms import DateField, SelectChoice, SelectField
from wtforms.validators import InputRequired

from webapp import access, forms
from webapp.access import me
from webapp.appeals import reviews
from webapp.catalogue.scan import problems
from webapp.courses import changes, next_year, overview
from webapp.database import db
from webapp.models import Member
from webapp.queue.jobs import retry
from webapp.scoring.course import assignments_of
from webapp.scoring.progress import open_to
from webapp.scoring.sheet import Sheet

blueprint = Blueprint("courses", __name__)


def _zones() -> list[SelectChoice]:
    places = sorted(zone for zone in available_timezones() if "/" in zone and not zone.startswith("Etc/"))
    return [SelectChoice(zone, zone.replace("_", " ")) for zone in ["UTC", *places]]


class CourseForm(forms.Form):
    title = forms.line("Title")
    timezone = SelectField("Time zone", choices=_zones, description="Deadlines and late days use this time zone.")


class CopyForm(forms.Form):
    title = forms.line("Title")
    first_deadline = DateField(
        "First deadline", [InputRequired()], description="All dates move by the same number of days. Times of day stay."
    )


@blueprint.get("/")
def home() -> str:
    memberships = db.session.scalars(select(Member).filter_by(user_id=me().id).order_by(Member.course_id.desc())).all()
    studying = [membership for membership in memberships if membership.status == "active" and not membership.is_staff]
    progress = {membership.id: open_to(membership) for membership in studying}
    appeals = {membership.id: reviews.latest_of(membership) for membership in studying}
    return render_template("courses/home.html", memberships=memberships, progress=progress, appeals=appeals)


@blueprint.route("/courses/new", methods=["GET", "POST"])
def create() -> ResponseReturnValue:
    if not me().creates_courses:
        abort(403)
    form = CourseForm()
    if form.accepted():
        course = changes.create(**form.data, instructor=me())
        return redirect(url_for(".show", course_id=course.id))
    form.timezone.render_kw = {} if form.errors else {"data-local-zone": True}
    return form.page(title="New course", button="Create course")


@blueprint.get("/courses/<int:course_id>")
def show(course_id: int) -> ResponseReturnValue:
    membership = access.membership(course_id)
    if not membership.is_staff:
        return redirect(url_for(".home"))
    assignments = assignments_of(course_id)
    assigned = {task.slug for assignment in assignments for task in assignment.tasks}
    return render_template(
        "courses/show.html",
        membership=membership,
        assignments=assignments,
        sheet=Sheet(assignments, []),
        faults=overview.faults_in(course_id),
        appeals=reviews.open_in(course_id),
        waiting=overview.waiting_in(course_id),
        problems={slug: cause for slug, cause in problems().items() if slug in assigned},
    )


@blueprint.route("/courses/<int:course_id>/settings", methods=["GET", "POST"])
def settings(course_id: int) -> ResponseReturnValue:
    membership = access.membership(course_id, "instructor")
    form = CourseForm(membership.course)
    if form.accepted():
        changes.set_timezone(membership.course, form.data["timezone"], me())
        membership.course.title = form.data["title"]
        flash("Saved.")
        return redirect(url_for(".show", course_id=course_id))
    return form.page("courses/settings.html", membership=membership)


@blueprint.route("/courses/<int:course_id>/copy", methods=["GET", "POST"])
@access.even_if_archived
def copy(course_id: int) -> ResponseReturnValue:
    membership = access.membership(course_id, "instructor")
    if not me().creates_courses:
        abort(403)
    first = next_year.first_deadline(membership.course)
    form = CopyForm(title=membership.course.title, first_deadline=first and next_year.next_years_date(first))
    if not first:
        del form.first_deadline
    if form.accepted():
        days = (form.data["first_deadline"] - first).days if first else 0
        course = next_year.copy(membership.course, me(), form.data["title"], days)
        flash("This is the copy. Check its dates against your calendar.")
        return redirect(url_for(".show", course_id=course.id))
    lead = "The copy has the same assignments and rules, and you are its only member."
    lead += f" Here the first deadline is {first:%A} {first.day} {first:%B %Y}." if first else ""
    return form.page(title="Copy this course", lead=lead, button="Copy", membership=membership)


@blueprint.post("/courses/<int:course_id>/archive")
@access.even_if_archived
def archive(course_id: int) -> ResponseReturnValue:
    changes.set_archived(access.membership(course_id, "instructor").course, me(), "reopen" not in request.form)
    return redirect(url_for(".settings", course_id=course_id))


@blueprint.post("/courses/<int:course_id>/faults")
def retry_faults(course_id: int) -> ResponseReturnValue:
    access.membership(course_id, "assistant")
    for submission in overview.faults_in(course_id):
        assert submission.result
        retry(submission.result)
    flash("They are back in the queue.")
    return redirect(url_for(".show", course_id=course_id))
