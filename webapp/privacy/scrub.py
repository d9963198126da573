"""A deleted row stays readable in the database's files until they are rewritten."""

import logging

from sqlalchemy.exc import DBAPIError

from webapp.database import db
from webapp.models import Base

log = logging.getLogger(__name__)


def scrub() -> bool:
    """Rewrite them, and say whether that worked. Call it after the commit. Other writers wait meanwhile."""
    try:
        with db.engine.connect().execution_options(isolation_level="AUTOCOMMIT") as connection:
            run = connection.exec_driver_sql
            if connection.dialect.name == "sqlite":
                run("VACUUM")
                return not run("PRAGMA wal_checkpoint(TRUNCATE)").scalar()  # 1 if a reader was in the way
            try:
                run("SET lock_timeout = '5s'")  # every other query queues behind this wait
                for table in Base.metadata.sorted_tables:  # ANALYZE: the planner's statistics hold sample values
                    run(f'VACUUM (FULL, ANALYZE) "{table.name}"')
            finally:
                run("RESET lock_timeout")
            return True
    except DBAPIError:
        log.exception("The database's files could not be rewritten.")
        return False
