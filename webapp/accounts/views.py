import re
from collections.abc import Callable

from flask import Blueprint, Response, abort, flash, redirect, request, session, url_for
from flask.typing import ResponseReturnValue
from flask_limiter.util import get_remote_address
from wtforms import PasswordField, StringField
from wtforms.validators import DataRequired, Length

from webapp import forms
from webapp.access import me, visitor
from webapp.accounts import links, passwords, tokens
from webapp.database import db, get_or_404
from webapp.models import ApiToken, User
from webapp.security import limiter, public

blueprint = Blueprint("accounts", __name__)

CURRENT = {"autocomplete": "current-password"}
THROTTLED = "Too many failed tries. Wait 15 minutes."


class SignInForm(forms.Form):
    email = StringField(
        "Email",
        [DataRequired(), Length(max=200)],
        filters=[forms.tidy],
        render_kw={"autocomplete": "username", "inputmode": "email"},
    )
    password = PasswordField("Password", [DataRequired()], render_kw=CURRENT)


class NewAccountForm(forms.Form):
    name = forms.line("Name")
    email = forms.email()
    password = forms.new_password()


class ResetForm(forms.Form):
    password = forms.new_password("New password")


class PasswordForm(forms.Form):
    current = PasswordField("Current password", [DataRequired()], render_kw=CURRENT)
    password = forms.new_password("New password")


class TokenForm(forms.Form):
    name = forms.line("Name", description="Where you will use it, such as “laptop”.")


def _failed(response: Response) -> bool:
    return response.status_code == 422


def _account() -> str:
    return request.form.get("email", "").strip().lower()[:200]


def _account_here() -> str:
    return f"{get_remote_address()} {_account()}"


# Only failures count, and an address has a far higher limit than an account: a lecture hall shares one.
@blueprint.route("/sign-in", methods=["GET", "POST"])
@public
@limiter.limit("10/15 minutes", key_func=_account_here, methods=["POST"], deduct_when=_failed, error_message=THROTTLED)
@limiter.limit("50/15 minutes", key_func=_account, methods=["POST"], deduct_when=_failed, error_message=THROTTLED)
@limiter.limit("2000/15 minutes", methods=["POST"], deduct_when=_failed, error_message=THROTTLED)
def sign_in() -> ResponseReturnValue:
    form = SignInForm()
    if form.accepted():
        user = passwords.find(form.data["email"])
        if passwords.matches(user, form.data["password"]) and user:
            passwords.start_session(user)
            target = request.args.get("next", "")
            return redirect(target if re.fullmatch(r"/\w[\w/?=&.-]*", target) else url_for("courses.home"))
        form.reject("That email and password do not match.")
    return form.page("accounts/sign_in.html")


@blueprint.post("/sign-out")
def sign_out() -> ResponseReturnValue:
    session.clear()
    return redirect(url_for(".sign_in"))


@blueprint.route("/account", methods=["GET", "POST"])
@limiter.limit(
    "10/15 minutes", key_func=lambda: str(me().id), methods=["POST"], deduct_when=_failed, error_message=THROTTLED
)
def account() -> ResponseReturnValue:
    form = PasswordForm()
    if form.accepted():
        if passwords.matches(me(), form.data["current"]):
            return _set_password(me(), form.data["password"])
        form.reject("That is not your current password.")
    return form.page("accounts/account.html")


@blueprint.route("/account/tokens", methods=["GET", "POST"])
def api_tokens() -> ResponseReturnValue:
    form, secret = TokenForm(), None
    if form.accepted():
        secret = tokens.issue(me(), form.data["name"])
        form.process()
    return form.page("accounts/tokens.html", tokens=tokens.of(me()), secret=secret)


@blueprint.post("/account/tokens/<int:token_id>/revoke")
def revoke_token(token_id: int) -> ResponseReturnValue:
    found = get_or_404(ApiToken, token_id)
    if found.user_id != me().id:
        abort(404)
    db.session.delete(found)
    flash("That token no longer works.")
    return redirect(url_for(".api_tokens"))


@blueprint.route("/link/<secret>", methods=["GET", "POST"])
@public
def link(secret: str) -> ResponseReturnValue:
    found = links.look_up(secret)
    if found.user:
        form = ResetForm()
        if form.accepted():
            links.use(found)
            return _set_password(found.user, form.data["password"])
        return form.page(title="Choose a new password", lead=f"For {found.user.email}.", button="Set password")

    def grant(user: User) -> str:
        links.use(found)
        user.creates_courses = True
        user.is_admin = user.is_admin or found.purpose == "administrator"
        return url_for("courses.home")

    return welcome(f"Become {'the administrator' if found.purpose == 'administrator' else 'an instructor'}", grant)


def welcome(title: str, grant: Callable[[User], str], **defaults: str) -> ResponseReturnValue:
    """A page that gives a right to the signed-in account, or to a new account. `grant` says where to go next."""
    user = visitor()
    form = forms.Form() if user else NewAccountForm(**defaults)
    if form.accepted():
        with form.showing_refusals():
            account = user or passwords.register(**form.data)
            target = grant(account)
            if user is None:
                passwords.start_session(account)
            return redirect(target)
    return form.page("accounts/welcome.html", title=title)


def _set_password(user: User, password: str) -> ResponseReturnValue:
    passwords.change(user, password)
    passwords.start_session(user)
    flash("Your password has been changed.")
    return redirect(url_for("courses.home"))
