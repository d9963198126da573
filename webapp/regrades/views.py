from flask import Blueprint, abort, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from wtforms import BooleanField

from webapp import access, forms
from webapp.access import me
from webapp.catalogue import verifying
from webapp.catalogue.visibility import Visibility
from webapp.database import get_or_404
from webapp.models import Member, Regrade, Task
from webapp.regrades import regrading
from webapp.typesetting import changed_files

blueprint = Blueprint("regrades", __name__)


class RegradeForm(forms.Form):
    fresh_seeds = BooleanField(
        "Use fresh seeds",
        description="New inputs expose answers copied from earlier feedback. Later work gets them too.",
    )


@blueprint.route("/tasks/<int:task_id>/adopt", methods=["GET", "POST"])
def adopt(task_id: int) -> ResponseReturnValue:
    """A version is adopted only once its verification has been seen: a broken one would fault every submission."""
    task, membership = access.task(task_id, "instructor")
    if not Visibility(me()).may_inspect(task.slug):
        abort(404)
    version = regrading.newer(task)
    verification = verifying.latest(version.digest) if version else None
    if request.method == "GET":
        return render_template(
            "regrades/adopt.html",
            membership=membership,
            task=task,
            version=version,
            verification=verification,
            passed=verifying.passed(verification),
            files=changed_files(task.version.snapshot.files, version.snapshot.files) if version else {},
        )
    if version and verification and request.form.get("seen") == version.digest:
        regrading.adopt(task, me())
        flash("New submissions are graded by the new version. Earlier ones keep their scores until you regrade.")
        return _back(task)
    if version and not verifying.passed(verification):
        verifying.start(version.digest)
    return redirect(url_for(".adopt", task_id=task_id))


@blueprint.route("/tasks/<int:task_id>/regrade", methods=["GET", "POST"])
def start(task_id: int) -> ResponseReturnValue:
    task, membership = access.task(task_id, "instructor")
    form = RegradeForm()
    if form.accepted():
        regrade = regrading.start(task, me(), fresh_seeds=form.fresh_seeds.data)
        return redirect(url_for(".show", regrade_id=regrade.id))
    lead = (
        f"Every submission is graded again by version {task.digest[:8]}, after the students' new work. "
        "No score changes until you have seen the changes and applied them."
    )
    return form.page(title=f"Regrade {task.version.title}", lead=lead, button="Start regrade", membership=membership)


@blueprint.get("/regrades/<int:regrade_id>")
def show(regrade_id: int) -> str:
    regrade, membership = _regrade(regrade_id)
    tally = regrading.tally(regrade)
    moves = regrading.preview(regrade) if regrade.state == "open" and not tally.waiting else []
    return render_template("regrades/show.html", membership=membership, regrade=regrade, tally=tally, moves=moves)


@blueprint.post("/regrades/<int:regrade_id>/apply")
def apply(regrade_id: int) -> ResponseReturnValue:
    regrade, _ = _regrade(regrade_id)
    regrading.apply(regrade, me(), may_drop="may_drop" in request.form)
    flash("The regrade has been applied.")
    return _back(regrade.task)


@blueprint.post("/regrades/<int:regrade_id>/discard")
def discard(regrade_id: int) -> ResponseReturnValue:
    regrade, _ = _regrade(regrade_id)
    regrading.discard(regrade, me())
    flash("The regrade has been discarded. No score has changed.")
    return _back(regrade.task)


def _regrade(regrade_id: int) -> tuple[Regrade, Member]:
    regrade = get_or_404(Regrade, regrade_id)
    return regrade, access.task(regrade.task_id, "instructor")[1]


def _back(task: Task) -> ResponseReturnValue:
    return redirect(url_for("assignments.manage", assignment_id=task.assignment_id))
