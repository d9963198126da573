from flask import Blueprint, abort, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from webapp import access
from webapp.access import me
from webapp.appeals import replays, reviews
from webapp.appeals.forms import AnswerForm, AppealForm
from webapp.database import db, get_or_404
from webapp.models import Appeal
from webapp.paging import page_of

blueprint = Blueprint("appeals", __name__)


@blueprint.get("/courses/<int:course_id>/reviews")
def queue(course_id: int) -> str:
    membership = access.membership(course_id, "assistant")
    appeals = reviews.in_course(course_id)
    return render_template(
        "appeals/queue.html",
        membership=membership,
        waiting=db.session.scalars(appeals.where(Appeal.answer.is_(None)).order_by(Appeal.id)).all(),
        answered=page_of(appeals.where(Appeal.answer.is_not(None)), Appeal.id),
    )


@blueprint.post("/submissions/<int:submission_id>/review")
def ask(submission_id: int) -> ResponseReturnValue:
    submission, staff = access.submission(submission_id)
    if staff:
        abort(403)
    if submission.member:
        access.membership(submission.member.course_id)
    form = AppealForm()
    form.require()
    reviews.ask(submission, me(), form.data["reason"])
    flash("Staff have your request. Their answer will appear here.")
    return redirect(url_for("submissions.show", submission_id=submission_id))


@blueprint.post("/reviews/<int:appeal_id>/answer")
def answer(appeal_id: int) -> ResponseReturnValue:
    appeal = get_or_404(Appeal, appeal_id)
    _, membership = access.submission_to_mark(appeal.submission_id)
    form = AnswerForm()
    form.require()
    reviews.answer(appeal, me(), form.data["answer"], form.points.data)
    flash("Answered.")
    return redirect(url_for(".queue", course_id=membership.course_id))


@blueprint.post("/submissions/<int:submission_id>/replay")
def replay(submission_id: int) -> ResponseReturnValue:
    submission, _ = access.submission_to_mark(submission_id)
    replays.start(submission, fresh_seed="fresh_seed" in request.form)
    return redirect(url_for("submissions.show", submission_id=submission_id))
