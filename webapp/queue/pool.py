"""One machine's workers. Each is a child process, with a thread that claims jobs for it."""

import logging
import shutil
import threading
import time
from collections.abc import Callable
from functools import partial

from flask import Flask
from sqlalchemy import select
from sqlalchemy.exc import OperationalError

from grader.sandbox.processes import Interrupted, Process, ProcessError, Raised, TimedOut
from webapp.database import db
from webapp.models import UNFINISHED, Job, Loading
from webapp.queue import child, hosts, jobs
from webapp.settings import Settings

log = logging.getLogger(__name__)

TICK = 0.25  # seconds between looks at the queue
PAUSE = 2  # seconds before trying again what the machine or the database could not do


class WorkerPool:
    def __init__(self, app: Flask, size: int) -> None:
        self.app = app
        self.settings: Settings = app.config["SETTINGS"]
        self.stopping = threading.Event()
        self.scratch = self.settings.data / "scratch"  # emptied at the start, as a killed server leaves files here
        self.workers = [Worker(self) for _ in range(size)]
        self._loaded = False

    def start(self) -> None:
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
        """Whether a worker is up, here or elsewhere, and the exercises found at the start have each been tried once."""
        if not self._loaded:
            first_try = (Loading.state.in_(UNFINISHED), Loading.lane == Loading.LANE)
            self._loaded = not db.session.scalar(select(Loading.id).where(*first_try).limit(1))
        return self._loaded and bool(self.ready or hosts.workers())

    def find_work(self) -> jobs.Claim | None:
        """Claim the next job or, if there is none, wait a moment."""
        jobs.arrivals.clear()
        if not (claim := jobs.claim()):
            jobs.arrivals.wait(TICK)
        return claim


class Worker(threading.Thread):
    """Keeps one process alive, claims jobs for it, and holds their leases while it works."""

    def __init__(self, pool: WorkerPool) -> None:
        super().__init__(daemon=True)
        self.pool, self.stopping = pool, pool.stopping
        self.ready = False
        self.process = Process(
            child.perform, pool.stopping, setup=partial(child.set_up, pool.settings), scratch=pool.scratch
        )

    def run(self) -> None:
        while not self.stopping.is_set():
            pause: float = PAUSE
            try:
                self.process.start()
                self.ready = True
                self._take_jobs()
            except Interrupted:
                pass
            except Raised as error:
                log.error("A worker cannot grade: %s", error, exc_info=self.ready)
            except ProcessError as error:
                log.warning("Replacing a worker. %s", error)
                pause = TICK if self.ready else PAUSE
            except Exception:
                log.exception("Replacing a worker after an error.")
            self.ready = False
            self.process.stop()
            self.stopping.wait(pause)

    def _take_jobs(self) -> None:
        while not self.stopping.is_set():
            if not self.process.ready:
                raise ProcessError("The process died while idle.")
            with self.pool.app.app_context():
                try:
                    claim = self.pool.find_work()
                except OperationalError as error:
                    self._pause_for(error)
                    continue
                if claim:
                    self._run_job(claim)

    def _run_job(self, claim: jobs.Claim) -> None:
        """A job that does not finish is released after its process is dead, as that may hold a database lock."""
        seconds = Job.seconds_for(claim.kind)
        try:
            if problem := self.process.run(claim, timeout=seconds, while_waiting=self._lease_renewer(claim)):
                log.error("A worker cannot grade: %s", problem)
                self.process.stop()
                raise Interrupted(problem)
        except Interrupted:
            self._release(partial(jobs.give_back, claim))
            raise
        except ProcessError as error:
            cause = f"did not finish in {seconds:g} seconds" if isinstance(error, TimedOut) else "crashed"
            self._release(partial(jobs.fail, claim, f"Its worker {cause}."))
            raise

    def _lease_renewer(self, claim: jobs.Claim) -> Callable[[], None]:
        renewed = time.monotonic()

        def renew_if_due() -> None:
            nonlocal renewed
            if time.monotonic() - renewed > jobs.LEASE.total_seconds() / 5:
                try:
                    jobs.renew(claim)
                    renewed = time.monotonic()
                except OperationalError as error:
                    self._pause_for(error)

        return renew_if_due

    def _release(self, put_back: Callable[[], None]) -> None:
        """Put a job back as soon as the database allows. If the pool stops first, the job's lease runs out."""
        while True:
            try:
                return put_back()
            except OperationalError as error:
                self._pause_for(error)
                if self.stopping.is_set():
                    return None

    def _pause_for(self, error: OperationalError) -> None:
        log.error("The queue waits for the database: %s", error.orig)
        self.stopping.wait(PAUSE)
