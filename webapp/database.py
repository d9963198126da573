"""The connection, and the little that differs between databases."""

import sqlite3
from inspect import iscoroutinefunction
from typing import Any, TypeVar

from flask import Flask, abort
from flask_sqlalchemy_lite import SQLAlchemy
from sqlalchemy import Engine, event, update

from webapp.models import Assignment, Base, Course, User

Row = TypeVar("Row", bound=Base)

db = SQLAlchemy(session_options={"expire_on_commit": False})


@event.listens_for(Engine, "connect")
def _configure_sqlite(connection: Any, _record: Any) -> None:
    if isinstance(connection, sqlite3.Connection):
        # FULL: a submission that was acknowledged survives a power cut.
        for pragma in ("busy_timeout=30000", "journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON"):
            connection.execute(f"PRAGMA {pragma}")


def init_app(app: Flask) -> None:
    db.init_app(app)
    # The site has no async sessions, and closing them would start an event loop after every request.
    app.teardown_appcontext_funcs = [each for each in app.teardown_appcontext_funcs if not iscoroutinefunction(each)]


def get_or_404(model: type[Row], key: object) -> Row:
    if isinstance(key, int) and not 0 < key < 2**31:  # the database's integers would overflow
        abort(404)
    return db.session.get(model, key) or abort(404)


def lock(row: User | Course | Assignment) -> None:
    """Make others who lock `row` wait until this transaction ends. SQLite has no SELECT FOR UPDATE."""
    model = type(row)
    touch = update(model).where(model.id == row.id).values(id=row.id)
    db.session.execute(touch, execution_options={"synchronize_session": False})
