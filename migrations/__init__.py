"""The database's schema, as Alembic revisions. `algomark serve` applies them as it starts.

After changing a model, `python -m migrations "what changed"` drafts the next revision in versions/.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from alembic import command
from alembic.config import Config
from sqlalchemy import URL, NullPool, create_engine


@contextmanager
def configured(url: URL) -> Iterator[Config]:
    """Alembic's settings, with one transaction for all that is done under them."""
    config = Config()
    config.set_main_option("script_location", str(Path(__file__).parent).replace("%", "%%"))
    with create_engine(url, poolclass=NullPool).begin() as connection:
        if connection.dialect.name == "sqlite":
            # SQLite alters a table by copying and dropping it, and the drop must not cascade.
            connection.exec_driver_sql("PRAGMA foreign_keys=OFF")
            connection.exec_driver_sql("BEGIN IMMEDIATE")
        config.attributes["connection"] = connection
        yield config


def upgrade(url: URL, revision: str = "head") -> None:
    with configured(url) as config:
        command.upgrade(config, revision)
