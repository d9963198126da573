from datetime import timedelta

from flask import Blueprint, flash, redirect, render_template, url_for
from flask.typing import ResponseReturnValue
from sqlalchemy import select

from webapp import access
from webapp.access import me
from webapp.assignments import changes
from webapp.assignments.forms import AssignmentForm, ExtensionForm
from webapp.catalogue.visibility import Visibility
from webapp.database import db, get_or_404
from webapp.models import Assignment, Exercise, Extension, Member, Regrade, Unit, now
from webapp.scoring.course import students_of
from webapp.scoring.progress import progress_of
from webapp.scoring.sheet import Sheet

blueprint = Blueprint("assignments", __name__)


@blueprint.get("/assignments/<int:assignment_id>")
def show(assignment_id: int) -> str:
    """The student's page, which is also the staff's preview."""
    assignment, membership = access.assignment(assignment_id)
    return render_template(
        "assignments/show.html", membership=membership, progress=progress_of(membership, [assignment])[0]
    )


@blueprint.get("/assignments/<int:assignment_id>/staff")
def manage(assignment_id: int) -> str:
    assignment, membership = access.assignment(assignment_id, "assistant")
    regrades = select(Regrade).where(Regrade.task_id.in_(task.id for task in assignment.tasks), Regrade.state == "open")
    return render_template(
        "assignments/manage.html",
        membership=membership,
        assignment=assignment,
        installed={exercise.slug: exercise for exercise in db.session.scalars(select(Exercise))},
        regrades={regrade.task_id: regrade for regrade in db.session.scalars(regrades)},
        students=students_of(membership.course_id),
        sheet=Sheet([assignment]),
    )


@blueprint.route("/courses/<int:course_id>/assignments/new", methods=["GET", "POST"])
def create(course_id: int) -> ResponseReturnValue:
    return _edit(access.membership(course_id, "instructor"), None)


@blueprint.route("/assignments/<int:assignment_id>/edit", methods=["GET", "POST"])
def edit(assignment_id: int) -> ResponseReturnValue:
    assignment, membership = access.assignment(assignment_id, "instructor")
    return _edit(membership, assignment)


@blueprint.post("/assignments/<int:assignment_id>/delete")
def delete(assignment_id: int) -> ResponseReturnValue:
    assignment, membership = access.assignment(assignment_id, "instructor")
    changes.remove(assignment, me())
    flash(f"{assignment.title} has been deleted.")
    return redirect(url_for("courses.show", course_id=membership.course_id))


@blueprint.route("/assignments/<int:assignment_id>/extensions", methods=["GET", "POST"])
def extensions(assignment_id: int) -> ResponseReturnValue:
    assignment, membership = access.assignment(assignment_id, "assistant")
    students = students_of(membership.course_id)
    form = ExtensionForm(membership.course, students)
    if form.accepted():
        with form.showing_refusals():
            changes.extend(
                assignment,
                me(),
                None if form.who.data == "all" else sorted(set(form.members.data or ())),
                due_at=form.due_at.moment,
                extra_attempts=form.extra_attempts.data or 0,
                excused=form.excused.data,
                reason=form.data["reason"],
            )
            flash("Granted.")
            return redirect(url_for(".extensions", assignment_id=assignment_id))
    granted = changes.extensions_of(assignment)
    return form.page(
        "assignments/extensions.html", membership=membership, assignment=assignment, students=students, granted=granted
    )


@blueprint.post("/extensions/<int:extension_id>/revoke")
def revoke(extension_id: int) -> ResponseReturnValue:
    extension = get_or_404(Extension, extension_id)
    assignment, _ = access.assignment(extension.assignment_id, "assistant")
    changes.revoke(assignment, me(), extension)
    flash("Withdrawn.")
    return redirect(url_for(".extensions", assignment_id=assignment.id))


def _edit(membership: Member, assignment: Assignment | None) -> ResponseReturnValue:
    visibility = Visibility(me())
    installed = db.session.execute(select(Exercise, Unit).join(Unit)).all()
    offered = sorted(
        (
            (unit, each.version)
            for each, unit in installed
            if each.version and (each.builtin or visibility.may_inspect(each.slug))
        ),
        key=lambda pair: (pair[0].builtin, pair[0].position, pair[1].position),
    )
    pinned = {task.slug: task.version for task in assignment.tasks} if assignment else {}
    groups = {"In this assignment": list(pinned.values())} if pinned else {}
    for unit, version in offered:
        if version.slug not in pinned:
            groups.setdefault(unit.title, []).append(version)
    due_at = (now().astimezone(membership.course.zone) + timedelta(days=7)).replace(hour=23, minute=59)
    versions = [version for group in groups.values() for version in group]
    form = AssignmentForm(membership.course, versions, assignment, opens_at=now(), due_at=due_at)
    if form.accepted():
        with form.showing_refusals():
            if assignment:
                changes.edit(assignment, me(), form.policy, form.weights)
            else:
                assignment = changes.create(membership.course, me(), form.policy, form.weights)
            return redirect(url_for(".manage", assignment_id=assignment.id))
    public = {exercise.slug for exercise, _ in installed if exercise.builtin}
    return form.page(
        "assignments/edit.html", membership=membership, assignment=assignment, groups=groups, public=public
    )
