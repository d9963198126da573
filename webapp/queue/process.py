"""The inside of a worker: a spawned process that says when it is free, and does the job that comes."""

import logging
import multiprocessing
import os
import signal
import sys
import tempfile
import threading
from multiprocessing.connection import Connection, wait
from pathlib import Path

from grader.errors import SandboxError
from webapp import database, logs
from webapp.settings import Settings

log = logging.getLogger(__name__)

FREE, UNFIT = "free", "unfit"
NICENESS = 5  # pages come before grades


def run(settings: Settings, scratch: Path, pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C reaches the whole group; the parent decides
    threading.Thread(target=_die_with_parent, daemon=True).start()
    logs.configure(settings.log_format)
    from webapp.queue import work

    app = database.bare_app(settings)
    try:
        scratch.mkdir(exist_ok=True)
        tempfile.tempdir = str(scratch)
        work.check_runtime()
        if sys.platform != "win32":
            os.nice(NICENESS)
        while True:
            pipe.send(FREE)
            claim = pipe.recv()
            with app.app_context():
                work.perform(claim)
    except (EOFError, ConnectionError):
        return
    except (work.Unfit, SandboxError, OSError) as cause:
        log.error("A worker cannot grade: %s", cause)
        pipe.send(UNFIT)


def _die_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        wait([parent.sentinel])
        os._exit(1)
