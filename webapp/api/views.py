"""Each view's docstring and return type are its entry in the description."""

from typing import Any

from flask import Blueprint, abort, current_app, request
from pydantic import TypeAdapter, ValidationError
from sqlalchemy import select

from webapp import access
from webapp.access import me
from webapp.api import bodies
from webapp.api.description import describe
from webapp.catalogue.visibility import Visibility
from webapp.database import db, get_or_404
from webapp.errors import Refused
from webapp.grades.gradebook import Gradebook
from webapp.models import Exercise, Member
from webapp.scoring.progress import open_to
from webapp.security import public, received_at
from webapp.submissions import rules
from webapp.submissions.places import Place

blueprint = Blueprint("api", __name__, url_prefix=f"{access.API}v1")

_SOLUTION = TypeAdapter(bodies.Solution)
_BODY_ERRORS = {
    "string_too_long": (rules.TOO_LONG, 422),
    "string_pattern_mismatch": (rules.EMPTY, 422),
    "json_invalid": ("The body is not valid JSON in UTF-8.", 400),
}


@blueprint.get("/openapi.json")
@public
def description() -> dict[str, Any]:
    return describe(current_app)


@blueprint.get("/exercises")
def exercises() -> list[bodies.Listed]:
    """The exercises that are open to you."""
    visibility = Visibility(me())
    installed = {each.slug: visibility.version(each) for each in db.session.scalars(select(Exercise))}
    versions = installed | {slug: task.version for slug, task in visibility.running.items()}
    task_ids = {slug: task.id for slug, task in visibility.running.items()}
    return [
        bodies.Listed(slug=slug, title=version.title or "", task_id=task_ids.get(slug))
        for slug, version in sorted(versions.items())
        if version
    ]


@blueprint.get("/exercises/<slug>")
def exercise(slug: str) -> bodies.Exercise:
    """An exercise's statement and starter."""
    return bodies.exercise(Visibility(me()).version(get_or_404(Exercise, slug)) or abort(404))


@blueprint.post("/exercises/<slug>/submissions")
def practise(slug: str) -> bodies.Submission:
    """Submit for practice. It counts for no course, and is refused while the exercise is assigned to you."""
    visibility = Visibility(me())
    if running := visibility.running.get(slug):
        raise Refused(f"This exercise is part of {running.assignment.title}. Submit it there, as task {running.id}.")
    return _submit(Place(me().id, visibility.version(get_or_404(Exercise, slug)) or abort(404)))


@blueprint.get("/courses")
def courses() -> list[bodies.Course]:
    """Your courses, with their assignments and your points."""
    memberships = db.session.scalars(select(Member).filter_by(user_id=me().id).order_by(Member.course_id)).all()
    return [bodies.course(membership, open_to(membership)) for membership in memberships]


@blueprint.get("/courses/<int:course_id>/grades")
def grades(course_id: int) -> bodies.Grades:
    """The gradebook, for the course's staff."""
    access.membership(course_id, "assistant")
    return bodies.grades(Gradebook.of(course_id))


@blueprint.get("/tasks/<int:task_id>")
def task(task_id: int) -> bodies.Exercise:
    """The statement and starter of the version that an assignment has pinned."""
    return bodies.exercise(access.task(task_id)[0].version)


@blueprint.post("/tasks/<int:task_id>/submissions")
def submit(task_id: int) -> bodies.Submission:
    """Submit for credit. The same source as last time returns that submission, and uses no attempt."""
    return _submit(Place.for_task(me(), *access.task(task_id)))


@blueprint.get("/submissions/<int:submission_id>")
def submission(submission_id: int) -> bodies.Submission:
    """A submission of yours, or of a course where you are staff, with its report once it is graded."""
    found, staff = access.submission(submission_id)
    return bodies.submission(found, for_staff=staff is not None)


def _submit(place: Place) -> bodies.Submission:
    if not request.is_json:
        raise Refused("Send JSON, with Content-Type: application/json.", 415)
    try:
        source = _SOLUTION.validate_json(request.get_data())["source"]
    except ValidationError as error:
        shape = 'The body must be {"source": "your code"}.', 422
        raise Refused(*_BODY_ERRORS.get(error.errors()[0]["type"], shape)) from None
    return bodies.submission(rules.submit(place, source.removeprefix("\ufeff"), received_at()))
