"""The connection, and what differs between SQLite and PostgreSQL."""

import sqlite3
from collections.abc import Callable
from datetime import datetime, timedelta
from inspect import iscoroutinefunction
from typing import Any, TypeVar

from flask import Flask, abort
from flask_sqlalchemy_lite import SQLAlchemy
from sqlalchemy import URL, ColumnElement, DateTime, Engine, NullPool, create_engine, event, func, inspect, update
from sqlalchemy.exc import DBAPIError

from grader.errors import UsageError
from webapp.models import Assignment, Base, Course, User, now
from webapp.settings import Settings

AFTER_COMMIT = "after_commit"  # a key of the session's `info`

Model = TypeVar("Model", bound=Base)

db = SQLAlchemy(session_options={"expire_on_commit": False})


@event.listens_for(Engine, "connect")
def _configure_sqlite(connection: Any, _record: Any) -> None:
    if isinstance(connection, sqlite3.Connection):
        # FULL: a submission that was acknowledged survives a power cut.
        for pragma in ("busy_timeout=30000", "journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON"):
            connection.execute(f"PRAGMA {pragma}")


def init_app(app: Flask, **options: Any) -> None:
    settings: Settings = app.config["SETTINGS"]
    options |= {"url": settings.database_url, "max_overflow": 60, "pool_pre_ping": bool(settings.database)}
    options["hide_parameters"] = True  # an error's text reaches the log, and sources and seeds must not
    app.config["SQLALCHEMY_ENGINES"] = {"default": options}
    db.init_app(app)
    # The site has no async sessions, and closing them would start an event loop after every request.
    app.teardown_appcontext_funcs = [each for each in app.teardown_appcontext_funcs if not iscoroutinefunction(each)]


def bare_app(settings: Settings) -> Flask:
    """The app for a worker: it has the database, but no pages and no secret."""
    app = Flask("webapp")
    app.config["SETTINGS"] = settings
    # A machine that disconnects in the middle of a transaction must not keep its locks.
    limits = {"options": "-c idle_in_transaction_session_timeout=15s", "connect_timeout": 10}
    init_app(app, connect_args=limits if settings.database else {})
    return app


def holds_site(url: URL) -> bool:
    """Whether a server has made its tables there. Raises UsageError if the database cannot be used."""
    try:
        with create_engine(url, poolclass=NullPool).connect() as connection:
            if connection.dialect.name == "postgresql":
                encoding = connection.scalar(func.current_setting("server_encoding"))
                if encoding != "UTF8":
                    raise UsageError("That database cannot hold every name. Make one with the encoding UTF8.")
            return inspect(connection).has_table(User.__tablename__)
    except DBAPIError as error:
        raise UsageError(f"Cannot use the database: {error.orig}") from None


def after_commit(action: Callable[[], object]) -> None:
    """Do this once the transaction has been committed, and never if it is rolled back."""
    db.session.info.setdefault(AFTER_COMMIT, []).append(action)


def clock(offset: timedelta = timedelta()) -> datetime | ColumnElement[datetime]:
    """The time on the database's machine, so that leases work between machines whose clocks differ."""
    if db.engine.dialect.name == "sqlite":
        return now() + offset
    return func.timezone("UTC", func.statement_timestamp(), type_=DateTime) + offset


def get_or_404(model: type[Model], key: object) -> Model:
    if isinstance(key, int) and not 0 < key < 2**31:  # the database's integers would overflow
        abort(404)
    if isinstance(key, str) and "\0" in key:  # which PostgreSQL refuses to compare
        abort(404)
    return db.session.get(model, key) or abort(404)


def lock(row: User | Course | Assignment) -> None:
    """Make others who lock `row` wait until this transaction ends. SQLite has no SELECT FOR UPDATE."""
    model = type(row)
    touch = update(model).where(model.id == row.id).values(id=row.id)
    db.session.execute(touch, execution_options={"synchronize_session": False})
