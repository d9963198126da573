from zoneinfo import available_timezones

from flask import Blueprint, abort, flash, redirect, render_template, url_for
from flask.typing import ResponseReturnValue
from sqlalchemy import select
from wtforms import SelectChoice, SelectField

from webapp import access, forms
from webapp.access import me
from webapp.catalogue.scan import problems
from webapp.courses import overview
from webapp.courses.timezone import move
from webapp.database import db
from webapp.grades.sheet import Sheet
from webapp.models import Course, Member
from webapp.queue.jobs import retry

blueprint = Blueprint("courses", __name__)


def _zones() -> list[SelectChoice]:
    places = sorted(zone for zone in available_timezones() if "/" in zone and not zone.startswith("Etc/"))
    return [SelectChoice(zone, zone.replace("_", " ")) for zone in ["UTC", *places]]


class CourseForm(forms.Form):
    title = forms.line("Title")
    timezone = SelectField("Time zone", choices=_zones, description="Deadlines and late days follow its clocks.")


@blueprint.get("/")
def home() -> str:
    seats = db.session.scalars(select(Member).filter_by(user_id=me().id).order_by(Member.course_id.desc())).all()
    studying = [seat for seat in seats if seat.status == "active" and not seat.is_staff]
    progress = {seat.id: overview.released(seat) for seat in studying}
    return render_template("courses/home.html", seats=seats, progress=progress)


@blueprint.route("/courses/new", methods=["GET", "POST"])
def create() -> ResponseReturnValue:
    if not me().creates_courses:
        abort(403)
    form = CourseForm()
    if form.accepted():
        course = Course(**form.data)
        db.session.add(Member(course=course, user=me(), role="instructor", name=me().name, email=me().email))
        db.session.commit()
        return redirect(url_for(".show", course_id=course.id))
    form.timezone.render_kw = {} if form.errors else {"data-local-zone": True}
    return form.page(title="New course", button="Create course")


@blueprint.get("/courses/<int:course_id>")
def show(course_id: int) -> ResponseReturnValue:
    seat = access.seat(course_id)
    if not seat.is_staff:
        return redirect(url_for(".home"))
    assignments = overview.assignments_of(course_id)
    assigned = {task.slug for assignment in assignments for task in assignment.tasks}
    return render_template(
        "courses/show.html",
        seat=seat,
        assignments=assignments,
        sheet=Sheet(assignments, []),
        faults=overview.faults_in(course_id),
        waiting=overview.waiting_in(course_id),
        problems={slug: cause for slug, cause in problems().items() if slug in assigned},
    )


@blueprint.route("/courses/<int:course_id>/settings", methods=["GET", "POST"])
def settings(course_id: int) -> ResponseReturnValue:
    seat = access.seat(course_id, "instructor")
    form = CourseForm(seat.course)
    if form.accepted():
        move(seat.course, form.data["timezone"], me())
        seat.course.title = form.data["title"]
        db.session.commit()
        flash("Saved.")
        return redirect(url_for(".show", course_id=course_id))
    lead = "A new time zone moves no deadline: each stays at the same moment."
    return form.page(title="Settings", lead=lead, button="Save", seat=seat)


@blueprint.post("/courses/<int:course_id>/faults")
def retry_faults(course_id: int) -> ResponseReturnValue:
    access.seat(course_id, "assistant")
    for submission in overview.faults_in(course_id):
        retry(submission)
    flash("They are back in the queue.")
    return redirect(url_for(".show", course_id=course_id))
