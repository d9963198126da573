"""The page with the statement and the editor. Each route serves both a task and an exercise to practise."""

from collections.abc import Callable
from typing import Any

from flask import Blueprint, Response, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from webapp import access
from webapp.access import me
from webapp.catalogue.views import unit_with_lesson
from webapp.catalogue.visibility import Visibility
from webapp.database import after_commit, db, get_or_404
from webapp.errors import Refused
from webapp.models import Draft, Exercise, Run, now
from webapp.queue.jobs import ahead_of
from webapp.security import received_at
from webapp.submissions import rules
from webapp.submissions.places import Place
from webapp.submissions.views import own_result, result_page

blueprint = Blueprint("workspace", __name__)

View = Callable[[Place], ResponseReturnValue]


def at_places(suffix: str, method: str) -> Callable[[View], View]:
    def register(view: View) -> View:
        def dispatch(**where: Any) -> ResponseReturnValue:
            return view(_place(**where))

        for prefix in ("/tasks/<int:task_id>", "/exercises/<slug>"):
            blueprint.add_url_rule(prefix + suffix, view.__name__, dispatch, methods=[method])
        return view

    return register


@at_places("", "GET")
def show(place: Place) -> str:
    draft, history = db.session.get(Draft, (place.user_id, place.key)), place.history()
    return render_template(
        "submissions/workspace.html",
        place=place,
        draft=draft,
        unit=unit_with_lesson(place.version.slug),
        source=draft.source if draft else place.version.manifest["starter"],
        refusal_reason=rules.refusal_reason(place, history, now()),
        **own_result(place, history[0] if history else None),
    )


@at_places("/draft", "POST")
def save(place: Place) -> ResponseReturnValue:
    return {"unsubmitted": rules.save_draft(place, _source()).unsubmitted}


@at_places("/upload", "POST")
def upload(place: Place) -> Response:
    """The text of an uploaded file, for the editor."""
    return Response(_source(), mimetype="text/plain")


@at_places("/run", "POST")
def run(place: Place) -> ResponseReturnValue:
    job = rules.run(place, _source(), request.form.get("snippet", ""))
    return _once_committed(lambda: _run_page(job))


@at_places("/submit", "POST")
def submit(place: Place) -> ResponseReturnValue:
    submission = rules.submit(place, _source(), received_at())
    if "HX-Request" in request.headers:
        return _once_committed(lambda: result_page(place, submission))
    return redirect(url_for("submissions.show", submission_id=submission.id))


@blueprint.get("/runs/<int:run_id>")
def run_result(run_id: int) -> str:
    job = get_or_404(Run, run_id)
    return _run_page(job) if job.user_id == me().id else abort(404)


def _once_committed(render: Callable[[], str]) -> Response:
    """Make the page after the commit: until then, on SQLite, every other student's work waits for this request."""
    response = Response()
    after_commit(lambda: response.set_data(render()))
    return response


def _run_page(job: Run) -> str:
    report = job.report if job.state == "done" else None
    return render_template("submissions/run.html", job=job, report=report and report.for_student(), ahead=ahead_of(job))


def _place(task_id: int | None = None, slug: str = "") -> Place:
    if task_id is not None:
        return Place.for_task(me(), *access.task(task_id))
    visibility = Visibility(me())
    if task := visibility.running.get(slug):
        if request.method == "GET":
            abort(redirect(url_for(".show", task_id=task.id)))
        raise Refused(f"This exercise is now part of {task.assignment.title}. Copy your code, and reload the page.")
    return Place(me().id, visibility.version(get_or_404(Exercise, slug)) or abort(404))


def _source() -> str:
    if (file := request.files.get("file")) and file.filename:
        return rules.read_upload(file.read(), file.filename)
    return request.form.get("source", "")
