"""Copies of a site. A backup is a data folder on SQLite, whichever database it came from."""

import shutil
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from alembic import command
from alembic.runtime.migration import MigrationContext
from sqlalchemy import URL, Connection, NullPool, create_engine, func, inspect, select
from sqlalchemy.exc import DataError

import migrations
from grader.errors import UsageError
from webapp.models import Base
from webapp.settings import DATABASE, SECRET, Settings

MOVED = f"{DATABASE}.moved"
BATCH = 500


def back_up(data: Path, target: Path, database: URL | None = None) -> None:
    """Copy one moment of the site while it goes on serving. `target` is complete, or is not created."""
    if target.exists():
        raise UsageError(f"{target} exists already. Name a new folder.")
    target.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=target.parent) as scratch:
        copy = Path(scratch, "copy")
        copy.mkdir(mode=0o700)
        shutil.copy2(data / SECRET, copy)
        if database:
            _transfer(database, Settings(copy).database_url)
        else:
            with closing(sqlite3.connect(data / DATABASE, timeout=30)) as connection:
                connection.execute("VACUUM INTO ?", [str(copy / DATABASE)])
        (copy / DATABASE).chmod(0o600)
        copy.rename(target)


def move(data: Path, database: URL) -> int:
    """Copy a stopped site into an empty PostgreSQL database, and rename its SQLite file. Returns the row count."""
    settings = Settings(data)
    with settings.exclusive_use():
        migrations.upgrade(settings.database_url)
        rows = _transfer(settings.database_url, database)
        (data / DATABASE).replace(data / MOVED)
    return rows


def _transfer(origin: URL, destination: URL) -> int:
    """Read in one snapshot, and write in one transaction."""
    snapshot = "SERIALIZABLE" if origin.drivername == "sqlite" else "REPEATABLE READ"
    engine = create_engine(origin, poolclass=NullPool, isolation_level=snapshot)
    with engine.connect() as source, migrations.configured(destination) as config:
        target: Connection = config.attributes["connection"]
        if inspect(target).get_table_names():
            raise UsageError("That database has tables already. Make an empty one.")
        command.upgrade(config, "head")
        if len({MigrationContext.configure(each).get_current_revision() for each in (source, target)}) > 1:
            raise UsageError("That database belongs to another version of Algomark. Use the server's version.")
        return _fill_postgresql(source, target) if target.dialect.name == "postgresql" else _fill(source, target)


def _fill_postgresql(source: Connection, target: Connection) -> int:
    rows = _fill(source, target)
    for table in Base.metadata.tables.values():
        if (column := table.autoincrement_column) is not None:
            sequence = func.pg_get_serial_sequence(table.name, column.name)
            target.execute(select(func.setval(sequence, func.max(column))))
    return rows


def _fill(source: Connection, target: Connection) -> int:
    count = 0
    for table in Base.metadata.sorted_tables:
        for rows in source.execute(select(table).execution_options(yield_per=BATCH)).mappings().partitions():
            try:
                target.execute(table.insert(), [dict(row) for row in rows])
            except DataError as error:
                raise UsageError(f"A row of {table.name} cannot be stored, so nothing moved: {error.orig}") from None
            count += len(rows)
    return count
