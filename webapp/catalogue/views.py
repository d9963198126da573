from flask import Blueprint, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from sqlalchemy import func, select

from webapp.access import me
from webapp.catalogue import verifying
from webapp.catalogue.scan import problems
from webapp.catalogue.visibility import Visibility
from webapp.database import db, get_or_404
from webapp.models import Exercise, Submission, Unit, Version

blueprint = Blueprint("catalogue", __name__, url_prefix="/exercises")


@blueprint.get("")
def index() -> str:
    visibility = Visibility(me())
    listed: dict[int | None, list[Version]] = {}
    for exercise in db.session.scalars(select(Exercise)):
        if version := visibility.version(exercise):
            listed.setdefault(exercise.unit_id, []).append(version)
    units = [
        (unit, sorted(listed.get(unit.id, []), key=lambda version: (version.position, version.slug)))
        for unit in db.session.scalars(select(Unit).order_by(Unit.position))
        if unit.id in listed or (unit.lesson and (unit.builtin or visibility.teaches))
    ]
    best = select(Version.slug, func.max(Submission.score)).join(Submission.version)
    best = best.where(Submission.user_id == me().id, Submission.score.is_not(None)).group_by(Version.slug)
    return render_template(
        "catalogue/index.html",
        units=units,
        best=dict(db.session.execute(best).all()),
        visibility=visibility,
        problems={slug: cause for slug, cause in problems().items() if visibility.may_inspect(slug)},
    )


@blueprint.get("/<slug>/lesson")
def lesson(slug: str) -> str:
    visible = Visibility(me()).version(get_or_404(Exercise, slug))
    unit = (visible and unit_with_lesson(slug)) or abort(404)
    return render_template("catalogue/lesson.html", unit=unit)


def unit_with_lesson(slug: str) -> Unit | None:
    """The exercise's unit, if it has a lesson."""
    return db.session.scalar(select(Unit).join(Exercise).where(Exercise.slug == slug, Unit.lesson != ""))


@blueprint.get("/<slug>/staff")
def inspect(slug: str) -> str:
    version = _inspected(slug)
    return render_template(
        "catalogue/inspect.html",
        version=version,
        exercise=db.session.get(Exercise, slug),
        verification=verifying.latest(version.digest),
        problem=problems().get(slug),
    )


@blueprint.post("/<slug>/verify")
def verify(slug: str) -> ResponseReturnValue:
    version = _inspected(slug)
    verifying.start(version.digest)
    return redirect(url_for(".inspect", slug=slug, version=version.digest))


def _inspected(slug: str) -> Version:
    """The version asked for, or else the installed one."""
    if not Visibility(me()).may_inspect(slug):
        abort(404)
    digest = request.args.get("version")
    version = get_or_404(Version, digest) if digest else get_or_404(Exercise, slug).version
    return version if version and version.slug == slug and version.title is not None else abort(404)
