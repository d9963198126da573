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
    timezone = SelectField("Time zone", choices=_zones, description="Deadlines and late days follow its clocks.")


class CopyForm(forms.Form):
    title = forms.line("Title")
    first_deadline = DateField(
        "First deadline", [InputRequired()], description="All dates move by as many days. Times of day stay."
    )


@blueprint.get("/")
def home() -> str:
    seats = db.session.scalars(select(Member).filter_by(user_id=me().id).order_by(Member.course_id.desc())).all()
    studying = [seat for seat in seats if seat.status == "active" and not seat.is_staff]
    progress = {seat.id: open_to(seat) for seat in studying}
    appeals = {seat.id: reviews.latest_of(seat) for seat in studying}
    return render_template("courses/home.html", seats=seats, progress=progress, appeals=appeals)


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
    seat = access.seat(course_id)
    if not seat.is_staff:
        return redirect(url_for(".home"))
    assignments = assignments_of(course_id)
    assigned = {task.slug for assignment in assignments for task in assignment.tasks}
    return render_template(
        "courses/show.html",
        seat=seat,
        assignments=assignments,
        sheet=Sheet(assignments, []),
        faults=overview.faults_in(course_id),
        appeals=reviews.open_in(course_id),
        waiting=overview.waiting_in(course_id),
        problems={slug: cause for slug, cause in problems().items() if slug in assigned},
    )


@blueprint.route("/courses/<int:course_id>/settings", methods=["GET", "POST"])
def settings(course_id: int) -> ResponseReturnValue:
    seat = access.seat(course_id, "instructor")
    form = CourseForm(seat.course)
    if form.accepted():
        changes.set_timezone(seat.course, form.data["timezone"], me())
        seat.course.title = form.data["title"]
        flash("Saved.")
        return redirect(url_for(".show", course_id=course_id))
    return form.page("courses/settings.html", seat=seat)


@blueprint.route("/courses/<int:course_id>/copy", methods=["GET", "POST"])
@access.even_if_archived
def copy(course_id: int) -> ResponseReturnValue:
    seat = access.seat(course_id, "instructor")
    if not me().creates_courses:
        abort(403)
    first = next_year.first_deadline(seat.course)
    form = CopyForm(title=seat.course.title, first_deadline=first and next_year.a_year_on(first))
    if not first:
        del form.first_deadline
    if form.accepted():
        days = (form.data["first_deadline"] - first).days if first else 0
        course = next_year.copy(seat.course, me(), form.data["title"], days)
        flash("This is the copy. Check its dates against your calendar.")
        return redirect(url_for(".show", course_id=course.id))
    lead = "The copy has the same assignments and rules, and nobody in it but you."
    lead += f" Here the first deadline is {first:%A} {first.day} {first:%B %Y}." if first else ""
    return form.page(title="Copy this course", lead=lead, button="Copy", seat=seat)


@blueprint.post("/courses/<int:course_id>/archive")
@access.even_if_archived
def archive(course_id: int) -> ResponseReturnValue:
    changes.set_archived(access.seat(course_id, "instructor").course, me(), "reopen" not in request.form)
    return redirect(url_for(".settings", course_id=course_id))


@blueprint.post("/courses/<int:course_id>/faults")
def retry_faults(course_id: int) -> ResponseReturnValue:
    access.seat(course_id, "assistant")
    for submission in overview.faults_in(course_id):
        assert submission.result
        retry(submission.result)
    flash("They are back in the queue.")
    return redirect(url_for(".show", course_id=course_id))
