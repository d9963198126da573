"""Workers on other machines, called through Celery. A message holds a job's id and nothing else.

The database stays the queue. A message only wakes an idle worker, which then takes jobs in the queue's own fair
order until none is left. So a message that is lost, late or repeated changes no grade.
"""

import logging
import os
import signal
import socket
import threading
from collections import deque
from contextlib import chdir, suppress
from typing import Any

from celery import Celery, signals
from celery.loaders.app import AppLoader
from flask import Flask
from kombu.exceptions import OperationalError as BrokerError
from sqlalchemy.exc import OperationalError

from grader import sandbox
from grader.errors import UsageError
from webapp import database
from webapp.queue import hosts, jobs
from webapp.queue.pool import PAUSE, TICK, WorkerPool
from webapp.settings import Settings

log = logging.getLogger(__name__)

TASK = "algomark.grade"
HEAD = 64  # only so many waiting jobs are announced at a time
LOOK_SECONDS = 5  # how often an idle worker looks at the queue without a message


def _celery(broker: str) -> Celery:
    celery = Celery(
        "algomark", loader=AppLoader, fixups=[]
    )  # a loader given by name is looked for in the current folder
    celery.conf.update(
        broker_read_url=broker,  # another program's CELERY_BROKER_URL would override `broker_url`
        broker_write_url=broker,
        broker_connection_max_retries=None,
        broker_transport_options={"socket_connect_timeout": 5, "socket_timeout": 10},
        task_default_queue="algomark",
        task_publish_retry=False,
        task_ignore_result=True,
        task_acks_late=True,
        worker_prefetch_multiplier=1,
        worker_cancel_long_running_tasks_on_connection_loss=True,
        worker_enable_remote_control=False,
        worker_redirect_stdouts=False,
    )
    return celery


def announce(app: Flask, stopping: threading.Event) -> None:
    """On the server: send the ids of the jobs at the head of the queue, once for each try."""
    celery = _celery(app.config["SETTINGS"].broker)
    sent: set[tuple[int, int]] = set()
    while not stopping.is_set():
        jobs.arrivals.clear()
        try:
            with app.app_context():
                head = jobs.head(HEAD)
            for job_id, tries in head:
                if (job_id, tries) not in sent:
                    celery.send_task(TASK, [job_id])
            sent = set(head)
        except (BrokerError, OperationalError) as error:
            log.error("Workers cannot be woken, and will find the jobs by themselves: %s", error)
            stopping.wait(PAUSE)
        except Exception:
            log.exception("Waking the workers failed, and will be tried again.")
            stopping.wait(PAUSE)
        jobs.arrivals.wait(TICK)


class RemotePool(WorkerPool):
    """A pool that waits until a message wakes it, and stops if the server's version is not its own."""

    def __init__(self, app: Flask, size: int) -> None:
        super().__init__(app, size)
        self.version_mismatch: str | None = None
        self._calls: deque[int] = deque()
        self._idle = 0
        self._changed = threading.Condition()

    def find_work(self) -> jobs.Claim | None:
        if claim := self._claim():
            return claim
        with self._changed:
            self._idle += 1
            self._changed.notify_all()
            self._changed.wait_for(lambda: self._calls or self.stopping.is_set(), LOOK_SECONDS)
            self._idle -= 1
            called = self._calls.popleft() if self._calls else None
        if called and (claim := self._claim(called)):
            log.info("Called through the broker", extra={"job": called})
        return claim

    def _claim(self, job_id: int | None = None) -> jobs.Claim | None:
        if version_mismatch := hosts.version_mismatch():
            self.version_mismatch = version_mismatch
            self.interrupt()
        return None if self.stopping.is_set() else jobs.claim(job_id)

    def call(self, job_id: int) -> None:
        """Pass the id to an idle worker. Return once one is idle again, so that a busy machine takes no message."""
        with self._changed:
            self._calls.append(job_id)
            self._changed.notify_all()
            self._changed.wait_for(lambda: self._idle > len(self._calls) or self.stopping.is_set())

    def interrupt(self, **_: object) -> None:
        self.stopping.set()
        with self._changed:
            self._changed.notify_all()

    def send_heartbeats(self) -> None:
        name, ready = f"{socket.gethostname()} {os.getpid()}", 0
        while not self.stopping.wait(hosts.TIMEOUT.total_seconds() / 3 if ready else TICK):
            with suppress(OperationalError), self.app.app_context():  # the workers log it
                hosts.report(name, ready := self.ready)
        if self.version_mismatch:
            os.kill(os.getpid(), signal.SIGTERM)  # which ends Celery's loop


def work(settings: Settings, workers: int) -> None:
    """Grade until SIGTERM or Ctrl-C. `settings.data` is a private folder for scratch files."""
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    if not database.holds_site(settings.database_url):
        raise UsageError("There is no site in that database. Start `algomark serve` on it first.")
    app = database.bare_app(settings)
    with app.app_context():
        if version_mismatch := hosts.version_mismatch():
            raise UsageError(version_mismatch)
    sandbox.prepare()
    pool, celery = RemotePool(app, workers), _celery(settings.broker)

    @celery.task(name=TASK)
    def grade(job_id: int) -> None:
        pool.call(job_id)

    signals.setup_logging.connect(lambda **_: None, weak=False)  # which keeps Celery from replacing ours
    signals.worker_shutting_down.connect(pool.interrupt)
    with chdir(settings.data), suppress(KeyboardInterrupt):  # Celery imports from the current folder
        pool.start()
        try:
            threading.Thread(target=pool.send_heartbeats, daemon=True).start()
            alone: dict[str, Any] = {"without_gossip": True, "without_mingle": True, "without_heartbeat": True}
            celery.Worker(pool="solo", concurrency=1, quiet=True, **alone).start()
        finally:
            pool.interrupt()
            pool.stop()
    if pool.version_mismatch:
        raise UsageError(pool.version_mismatch)
