from flask import Blueprint, Response, flash, redirect, url_for
from flask.typing import ResponseReturnValue
from wtforms import BooleanField

from webapp import access, forms
from webapp.access import administrator, me
from webapp.database import after_commit, get_or_404
from webapp.models import Member, User
from webapp.privacy import erasure
from webapp.privacy.export import export
from webapp.privacy.records import Records
from webapp.privacy.scrub import scrub
from webapp.security import limiter
from webapp.spreadsheets import download

blueprint = Blueprint("privacy", __name__)

UNSCRUBBED = (
    "The rows are erased, but the database's files could not be rewritten, so traces remain in them. "
    "The administrator can try that again, under Administration."
)


class EraseForm(forms.Form):
    keep_accounts = BooleanField()
    name = forms.line("To confirm, type the name", render_kw={"autocomplete": "off"})


@blueprint.get("/account/export")
@limiter.limit("10/hour", key_func=lambda: str(me().id), error_message="The limit is 10 downloads an hour.")
def export_own() -> Response:
    return download(export(Records.of_account(me()), by_staff=False), "algomark data.zip")


@blueprint.get("/admin/accounts/<int:user_id>/export")
def export_account(user_id: int) -> Response:
    administrator()
    return download(export(Records.of_account(get_or_404(User, user_id)), by_staff=True), f"account {user_id}.zip")


@blueprint.get("/members/<int:member_id>/export")
def export_member(member_id: int) -> Response:
    member, _ = access.member(member_id, "instructor")
    return download(export(Records([member]), by_staff=True), f"member {member_id}.zip")


@blueprint.route("/admin/accounts/<int:user_id>/erase", methods=["GET", "POST"])
def erase_account(user_id: int) -> ResponseReturnValue:
    administrator()
    user = get_or_404(User, user_id)
    return _confirm(Records.of_account(user).with_unlinked_members(), user.name, url_for("admin.index"))


@blueprint.route("/members/<int:member_id>/erase", methods=["GET", "POST"])
@access.even_if_archived
def erase_member(member_id: int) -> ResponseReturnValue:
    member, membership = access.member(member_id, "instructor")
    records = Records([member]).with_student_accounts()
    return _confirm(records, member.name, url_for("roster.index", course_id=membership.course_id), membership)


@blueprint.route("/courses/<int:course_id>/erase", methods=["GET", "POST"])
@access.even_if_archived
def erase_course(course_id: int) -> ResponseReturnValue:
    membership = access.membership(course_id, "instructor")
    records = Records.of_course(membership.course).with_student_accounts()
    return _confirm(records, membership.course.title, url_for("courses.home"), membership)


@blueprint.post("/admin/scrub")
def rewrite() -> ResponseReturnValue:
    administrator()
    after_commit(lambda: _scrub("The database's files have been rewritten."))
    return redirect(url_for("admin.index"))


def _confirm(records: Records, name: str, after: str, membership: Member | None = None) -> ResponseReturnValue:
    form = EraseForm()
    form.name.description = name
    if form.accepted():
        if form.data["name"].casefold().split() == forms.tidy(name).casefold().split():
            erasure.erase(
                Records(records.members, (), records.course) if membership and form.keep_accounts.data else records,
                me(),
            )
            after_commit(lambda: _scrub("Erased."))
            return redirect(after)
        form.reject(f"That is not “{name}”. Nothing has been erased.")
    return form.page(
        "privacy/erase.html",
        title=f"Erase {name}",
        membership=membership,
        records=records,
        counts=erasure.counts(records),
        identifiers=[] if records.course else erasure.identifiers(records),
        refusal_reason=erasure.refusal_reason(records, me()),
    )


def _scrub(success: str) -> None:
    if scrub():
        flash(success)
    else:
        flash(UNSCRUBBED, "bad")
