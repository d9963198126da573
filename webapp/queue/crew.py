"""One machine's workers. Each is a spawned process, fed and watched by a thread."""

import logging
import multiprocessing
import os
import shutil
import threading
import time
from collections.abc import Callable
from multiprocessing.connection import Connection

from flask import Flask
from sqlalchemy import select
from sqlalchemy.exc import OperationalError

from webapp.database import db
from webapp.models import UNFINISHED, Job, Loading
from webapp.queue import hosts, jobs, process
from webapp.settings import Settings

log = logging.getLogger(__name__)

TICK = 0.25  # seconds between looks at the queue, the clock and the order to stop
PAUSE = 2  # seconds before trying again what the machine or the database could not do
START_SECONDS = 120


class WorkerLost(Exception):
    """The process died, or ran past the backstop. That counts against its job."""


class Interrupted(Exception):
    """The work stopped through no fault of the job's."""


class Crew:
    def __init__(self, app: Flask, size: int) -> None:
        self.app = app
        self.settings: Settings = app.config["SETTINGS"]
        self.stopping = threading.Event()
        self.scratch = self.settings.data / "scratch"  # a killed worker cannot clear up after itself
        self.workers = [Worker(self) for _ in range(size)]
        self._loaded = False

    def start(self) -> None:
        # A spawned Python imports from the current folder first, where a student's file may be called signal.py.
        os.environ["PYTHONSAFEPATH"] = "1"
        shutil.rmtree(self.scratch, ignore_errors=True)
        self.scratch.mkdir(exist_ok=True)
        for worker in self.workers:
            worker.start()

    def stop(self) -> None:
        """Interrupt the workers. What they were doing goes back in the queue."""
        self.stopping.set()
        for worker in filter(Worker.is_alive, self.workers):
            worker.join()

    @property
    def ready(self) -> int:
        return sum(worker.ready for worker in self.workers)

    def can_grade(self) -> bool:
        """Whether a worker is up, here or elsewhere, and the exercises found at the start have had their turn."""
        if not self._loaded:
            first_try = (Loading.state.in_(UNFINISHED), Loading.lane == Loading.LANE)
            self._loaded = not db.session.scalar(select(Loading.id).where(*first_try).limit(1))
        return self._loaded and bool(self.ready or hosts.workers())

    def find_work(self) -> jobs.Claim | None:
        """Claim the next job or, if there is none, rest a moment."""
        jobs.arrivals.clear()
        if not (claim := jobs.claim()):
            jobs.arrivals.wait(TICK)
        return claim


class Worker(threading.Thread):
    """Keeps one process alive, claims jobs for it, and holds their leases while it works."""

    def __init__(self, crew: Crew) -> None:
        super().__init__(daemon=True)
        self.crew, self.stopping = crew, crew.stopping
        self.ready = False
        self.pid: int | None = None

    def run(self) -> None:
        context = multiprocessing.get_context("spawn")
        while not self.stopping.is_set():
            pipe, theirs = context.Pipe()
            scratch = self.crew.scratch / self.name
            child = context.Process(target=process.run, args=(self.crew.settings, scratch, theirs))
            pause: float = PAUSE
            try:
                child.start()
                theirs.close()
                self.pid = child.pid
                self._await(pipe, START_SECONDS)
                self.ready = True
                self._feed(pipe, child.kill)
            except WorkerLost as cause:
                log.warning("Replacing a worker. %s", cause)
                pause = TICK if self.ready else PAUSE
            except Interrupted:
                pass
            except Exception:
                log.exception("Replacing a worker after an error.")
            self.ready = False
            if child.pid:
                child.kill()
                child.join()
            pipe.close()
            shutil.rmtree(scratch, ignore_errors=True)
            self.stopping.wait(pause)

    def _feed(self, pipe: Connection, kill: Callable[[], None]) -> None:
        while not self.stopping.is_set():
            if pipe.poll():
                raise WorkerLost("It died while idle.")
            with self.crew.app.app_context():
                try:
                    claim = self.crew.find_work()
                except OperationalError as error:
                    self._pause_for(error)
                    continue
                if claim:
                    self._see_through(pipe, claim, kill)

    def _see_through(self, pipe: Connection, claim: jobs.Claim, kill: Callable[[], None]) -> None:
        try:
            pipe.send(claim)
            self._await(pipe, Job.seconds_for(claim.kind), claim)
        except (WorkerLost, Interrupted, ConnectionError) as cause:
            kill()  # it may hold a lock that the next step needs
            self._release(claim, cause)
            raise

    def _release(self, claim: jobs.Claim, cause: Exception) -> None:
        """Put the job back, as soon as the database allows. Should this process stop first, the lease runs out."""
        while True:
            try:
                return jobs.fail(claim, str(cause)) if isinstance(cause, WorkerLost) else jobs.give_back(claim)
            except OperationalError as error:
                self._pause_for(error)
                if self.stopping.is_set():
                    return None

    def _await(self, pipe: Connection, seconds: float, claim: jobs.Claim | None = None) -> None:
        started = renewed = time.monotonic()
        while not pipe.poll(TICK):
            if self.stopping.is_set():
                raise Interrupted
            if time.monotonic() - started > seconds:
                raise WorkerLost(f"Its worker did not finish in {seconds:g} seconds.")
            if claim and time.monotonic() - renewed > jobs.LEASE.total_seconds() / 5:
                try:
                    jobs.renew(claim)
                    renewed = time.monotonic()
                except OperationalError as error:
                    self._pause_for(error)
        try:
            if pipe.recv() == process.UNFIT:
                raise Interrupted
        except (EOFError, OSError):
            raise Interrupted if self.stopping.is_set() else WorkerLost("Its worker crashed.") from None

    def _pause_for(self, error: OperationalError) -> None:
        log.error("The queue waits for the database: %s", error.orig)
        db.session.rollback()
        self.stopping.wait(PAUSE)
