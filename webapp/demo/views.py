"""Registered only by `serve --demo`."""

from flask import Blueprint, abort, redirect, url_for
from flask.typing import ResponseReturnValue

from webapp.accounts import passwords
from webapp.demo.course import ACCOUNTS, address
from webapp.security import public

blueprint = Blueprint("demo", __name__)


@blueprint.post("/demo/<role>")
@public
def become(role: str) -> ResponseReturnValue:
    passwords.start_session(passwords.find(address(ACCOUNTS.get(role, ""))) or abort(404))
    return redirect(url_for("courses.home"))
