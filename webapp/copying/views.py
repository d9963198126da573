from flask import Blueprint, Response, abort, render_template, request

from webapp import access
from webapp.access import me
from webapp.catalogue.visibility import Visibility
from webapp.copying import files
from webapp.copying.similarity import Comparison
from webapp.models import Task
from webapp.spreadsheets import download

blueprint = Blueprint("copying", __name__)


@blueprint.get("/tasks/<int:task_id>/copying")
def ranking(task_id: int) -> str:
    task, membership = access.task(task_id, "assistant")
    compared, comparison = _compare(task)
    return render_template(
        "copying/ranking.html",
        membership=membership,
        task=task,
        files=compared,
        pairs=comparison.ranking(),
        same=comparison.same_as_public(),
        partial=comparison.cut_short,
    )


@blueprint.get("/tasks/<int:task_id>/copying/<int:member_id>")
def pair(task_id: int, member_id: int) -> str:
    task, membership = access.task(task_id, "assistant")
    compared, comparison = _compare(task)
    positions = {file.key: position for position, file in enumerate(compared)}
    keys = str(member_id), request.args.get("with", f"{task.slug}/model")
    left, right = (positions[key] if key in positions else abort(404) for key in keys)
    sides = [(compared[own], comparison.matches(own, other)) for own, other in ((left, right), (right, left))]
    return render_template(
        "copying/pair.html", membership=membership, task=task, sides=sides, score=comparison.score(left, right)
    )


@blueprint.get("/tasks/<int:task_id>/submissions.zip")
def bundle(task_id: int) -> Response:
    task, _ = access.task(task_id, "assistant")
    return download(files.bundle(task, may_inspect=_may_inspect(task)), f"{task.assignment.title} {task.slug}.zip")


def _compare(task: Task) -> tuple[list[files.File], Comparison]:
    students, known = files.handed_in(task), files.known(task, may_inspect=_may_inspect(task))
    comparison = Comparison([each.source for each in students], [each.source for each in known], files.given(task))
    return students + known, comparison


def _may_inspect(task: Task) -> bool:
    return Visibility(me()).may_inspect(task.slug)
