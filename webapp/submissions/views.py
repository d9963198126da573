from typing import Any

from flask import Blueprint, abort, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from sqlalchemy import select
from sqlalchemy.orm import selectinload
from wtforms import IntegerField, TextAreaField
from wtforms.validators import DataRequired, InputRequired, Length

from grader.report.evidence import Note
from webapp import access, forms
from webapp.access import me
from webapp.appeals import replays, reviews
from webapp.appeals.forms import AnswerForm, AppealForm
from webapp.database import db, get_or_404
from webapp.grades import marking
from webapp.models import Comment, FirstGrading, Grading, Job, Recheck, Regrade, Submission, Task
from webapp.paging import page_of
from webapp.queue import jobs
from webapp.submissions.places import Place
from webapp.typesetting import differences

blueprint = Blueprint("submissions", __name__)


class CommentForm(forms.Form):
    line = IntegerField("Line", [InputRequired()], render_kw={"min": 1})
    text = TextAreaField("Comment", [DataRequired(), Length(max=5000)], filters=[forms.tidy])


def own_result(place: Place, submission: Submission | None) -> dict[str, Any]:
    """What the result and history templates need, as the student may see it."""
    return {
        "submission": submission,
        "report": submission and place.report_for_student(submission),
        "ahead": jobs.ahead_of(submission.result) if submission and submission.result and submission.unfinished else 0,
        "history": place.history(),
    }


def result_page(place: Place, submission: Submission) -> str:
    return render_template("submissions/polled.html", place=place, **own_result(place, submission))


@blueprint.get("/submissions")
def mine() -> str:
    related = (selectinload(Submission.version), selectinload(Submission.task).selectinload(Task.assignment))
    query = select(Submission).filter_by(user_id=me().id).options(*related)
    return render_template("submissions/mine.html", page=page_of(query, Submission.id))


@blueprint.get("/submissions/<int:submission_id>")
def show(submission_id: int) -> str:
    submission, staff = access.submission(submission_id)
    place = Place.of(submission)
    context = own_result(place, submission)
    results = _results(submission)
    shown = submission.result
    replayed = replays.of(submission) if staff else []
    if staff:
        choices = [*results, *(each.job for each in replayed)]
        shown = next((each for each in choices if each.id == request.args.get("result", type=int)), shown)
        context["report"] = shown and shown.report
    others = [each for each in context["history"] if each is not submission]
    wanted = request.args.get("against", submission.number - 1, int)
    against = next((each for each in others if each.number == wanted), None)
    return render_template(
        "submissions/show.html",
        place=place,
        membership=staff,
        results=results,
        shown=shown,
        causes=_causes(shown) if staff and shown else [],
        others=others,
        against=against,
        changes=differences(against.source, submission.source) if against else [],
        form=CommentForm(),
        replayed=replayed,
        appeals=reviews.about(submission),
        answer_form=AnswerForm(),
        appeal_form=None if staff or reviews.refusal_reason(submission) else AppealForm(),
        **context,
    )


@blueprint.get("/submissions/<int:submission_id>/result")
def result(submission_id: int) -> str:
    """What the editor's page asks for until the grade is there."""
    submission, _ = access.submission(submission_id)
    return result_page(Place.of(submission), submission)


@blueprint.post("/submissions/<int:submission_id>/comments")
def comment(submission_id: int) -> ResponseReturnValue:
    submission, _ = access.submission_to_mark(submission_id)
    form = CommentForm()
    form.require()
    marking.comment(submission, me(), **form.data)
    return redirect(url_for(".show", submission_id=submission_id, _anchor=f"line-{form.line.data}"))


@blueprint.post("/comments/<int:comment_id>/delete")
def delete_comment(comment_id: int) -> ResponseReturnValue:
    found = get_or_404(Comment, comment_id)
    submission, membership = access.submission_to_mark(found.submission_id)
    if found.author_id != me().id and not membership.is_instructor:
        abort(403)
    db.session.delete(found)
    flash("The comment has been deleted.")
    return redirect(url_for(".show", submission_id=submission.id))


def _results(submission: Submission) -> list[Grading]:
    """The first result, then that of each regrade that was applied."""
    first = select(FirstGrading).filter_by(submission_id=submission.id)
    applied = select(Recheck).filter_by(submission_id=submission.id).join(Recheck.regrade)
    applied = applied.where(Regrade.state == "applied").order_by(Recheck.id)
    return [*db.session.scalars(first), *db.session.scalars(applied)]


def _causes(result: Job) -> list[str]:
    """What a fault's report holds for staff. Its messages are written for the student."""
    report = result.report if result.fault else None
    pieces = [piece for check in report.checks if check.status == "error" for piece in check.evidence] if report else []
    return list(dict.fromkeys(each.text for each in pieces if isinstance(each, Note) and each.audience == "staff"))
