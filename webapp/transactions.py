"""The one place that commits and rolls back. Features only change the session.

A request is one transaction. It is committed after the view, and rolled back whole if the status is 400 or more.
Workers and commands put each of their steps in `transaction()`.
"""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from copy import deepcopy

from flask import Flask, Response, current_app, g, make_response, session
from sqlalchemy.exc import OperationalError, SQLAlchemyError

from webapp.database import AFTER_COMMIT, db
from webapp.errors import Refused

log = logging.getLogger(__name__)

OWNED = "owned"  # a key of the session's `info`
NOT_STORED = (
    "The site's disk is full or its database is down, so this was not stored and has used no attempt. "
    "Earlier work is safe. Keep a copy, try again soon, and tell staff if it keeps happening."
)


@contextmanager
def transaction() -> Iterator[None]:
    """Commit the block's changes together, or none of them. It can also decorate a function."""
    if db.session.info.get(OWNED):
        raise RuntimeError("A request or another block owns this transaction, and would be committed halfway.")
    db.session.info[OWNED] = True
    try:
        yield
        db.session.commit()
    except BaseException:
        _roll_back()
        raise
    finally:
        db.session.info[OWNED] = False
    _run_after_commit()


def init_app(app: Flask) -> None:
    """Call it last, so that the transaction begins after the other hooks, and ends before them."""
    app.before_request(_begin_request)
    app.after_request(_end_request)
    app.register_error_handler(OperationalError, _not_stored)


def undo_request() -> None:
    """Drop the request's changes before its error is shown. That includes a message of success, and a sign-in."""
    _roll_back()
    cookie = g.get("cookie_before")
    if cookie is not None and cookie != dict(session):
        session.clear()
        session.update(deepcopy(cookie))
        g.pop("_login_user", None)  # so that Flask-Login reads the cookie again


def _begin_request() -> None:
    db.session.info[OWNED] = True
    g.cookie_before = deepcopy(dict(session))


def _end_request(response: Response) -> Response:
    if response.status_code >= 400:
        _roll_back()
        return response
    try:
        db.session.commit()
    except SQLAlchemyError as error:
        return _not_stored(error)
    _run_after_commit()
    return response


def _not_stored(error: SQLAlchemyError) -> Response:
    log.error("A request was refused, because the database failed: %s", getattr(error, "orig", error))
    undo_request()
    try:
        return make_response(current_app.handle_user_exception(Refused(NOT_STORED, 503)))
    except OperationalError:  # even the page's header reads from the database
        return make_response(NOT_STORED, 503, {"Content-Type": "text/plain; charset=utf-8"})


def _roll_back() -> None:
    db.session.info.pop(AFTER_COMMIT, None)
    db.session.rollback()


def _run_after_commit() -> None:
    for action in db.session.info.pop(AFTER_COMMIT, ()):
        action()
