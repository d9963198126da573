"""What runs inside a worker's process. `work` is imported only there, so that the server never loads it."""

import os
import sys

from flask import current_app

from grader.errors import SandboxError
from webapp import database, logs
from webapp.queue.jobs import Claim
from webapp.settings import Settings

NICENESS = 5  # pages come before grades


def set_up(settings: Settings) -> None:
    logs.configure(settings.log_format)
    from webapp.queue import work

    database.bare_app(settings).app_context().push()
    work.check_runtime()
    if sys.platform != "win32":
        os.nice(NICENESS)


def perform(claim: Claim) -> str | None:
    """Do the job. If this process cannot do any job at the moment, return the reason."""
    from webapp.queue import work

    try:
        with current_app.app_context():  # a database session of the job's own
            work.perform(claim)
    except (work.WorkerUnavailable, SandboxError, OSError) as cause:
        return str(cause)
    return None
