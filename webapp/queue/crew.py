"""Local workers. Each is a spawned process, fed and watched by a thread of the server."""

import logging
import multiprocessing
import os
import shutil
import signal
import tempfile
import threading
import time
from multiprocessing.connection import Connection, wait
from pathlib import Path

from flask import Flask
from sqlalchemy import select

from webapp.app import create_app
from webapp.database import db
from webapp.models import UNFINISHED, Job, Loading
from webapp.queue import jobs
from webapp.settings import Settings

log = logging.getLogger(__name__)

TICK = 0.25  # seconds between looks at the queue, the clock and the order to stop
START_SECONDS = 120


class WorkerLost(Exception):
    """The process died, or ran past the backstop."""


class Crew:
    def __init__(self, app: Flask, size: int) -> None:
        self.app = app
        self.stopping = threading.Event()
        self.scratch: Path = app.config["SETTINGS"].data / "scratch"  # a killed worker cannot clear up after itself
        self.workers = [Worker(self) for _ in range(size)]
        self._loaded = False

    def start(self) -> None:
        shutil.rmtree(self.scratch, ignore_errors=True)
        self.scratch.mkdir(exist_ok=True)
        with self.app.app_context():
            jobs.recover(everything=True)
        for worker in self.workers:
            worker.start()

    def stop(self) -> None:
        """Interrupt the workers. What they were doing goes back in the queue."""
        self.stopping.set()
        for worker in self.workers:
            worker.join()

    def can_grade(self) -> bool:
        """Whether a worker is up, and the exercises found at the start have had their turn to load."""
        if not self._loaded:
            first_try = (Loading.state.in_(UNFINISHED), Loading.lane == Loading.LANE)
            self._loaded = not db.session.scalar(select(Loading.id).where(*first_try).limit(1))
        return self._loaded and any(worker.ready for worker in self.workers)


class Worker(threading.Thread):
    """Keeps one process alive, claims jobs for it, and holds their leases while it works."""

    def __init__(self, crew: Crew) -> None:
        super().__init__(daemon=True)
        self.app, self.stopping, self.scratch = crew.app, crew.stopping, crew.scratch
        self.ready = False
        self.pid: int | None = None

    def run(self) -> None:
        context = multiprocessing.get_context("spawn")
        while not self.stopping.is_set():
            pipe, theirs = context.Pipe()
            scratch = self.scratch / self.name
            process = context.Process(target=_work, args=(self.app.config["SETTINGS"], scratch, theirs))
            try:
                process.start()
                theirs.close()
                self.pid = process.pid
                self._await(pipe, START_SECONDS)
                self.ready = True
                self._feed(pipe)
            except WorkerLost as cause:
                if not self.stopping.is_set():
                    log.warning("Replacing a worker. %s", cause)
            except Exception:
                log.exception("Replacing a worker after an error.")
            self.ready = False
            if process.pid:
                process.kill()
                process.join()
            pipe.close()
            shutil.rmtree(scratch, ignore_errors=True)
            self.stopping.wait(TICK)

    def _feed(self, pipe: Connection) -> None:
        while not self.stopping.is_set():
            if pipe.poll():
                raise WorkerLost("It died while idle.")
            jobs.arrivals.clear()
            with self.app.app_context():
                claim = jobs.claim()
                if claim:
                    self._see_through(pipe, claim)
            if not claim:
                jobs.arrivals.wait(TICK)

    def _see_through(self, pipe: Connection, claim: jobs.Claim) -> None:
        job = db.session.get(Job, claim.job_id) or Job
        db.session.commit()
        try:
            pipe.send(claim)
            self._await(pipe, job.SECONDS, claim)
        except (WorkerLost, BrokenPipeError) as cause:
            if self.stopping.is_set():
                jobs.give_back(claim)
            else:
                jobs.fail(claim, str(cause))
            raise

    def _await(self, pipe: Connection, seconds: float, claim: jobs.Claim | None = None) -> None:
        started = renewed = time.monotonic()
        while not pipe.poll(TICK):
            if self.stopping.is_set():
                raise WorkerLost("The server is stopping.")
            if time.monotonic() - started > seconds:
                raise WorkerLost(f"Its worker did not finish in {seconds:g} seconds.")
            if claim and time.monotonic() - renewed > jobs.LEASE.total_seconds() / 4:
                jobs.renew(claim)
                renewed = time.monotonic()
        try:
            pipe.recv()
        except (EOFError, OSError):
            raise WorkerLost("Its worker crashed.") from None


def _work(settings: Settings, scratch: Path, pipe: Connection) -> None:
    """A worker process: say when it is free, and do the job that comes."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C reaches the whole group; the server decides
    threading.Thread(target=_die_with_server, daemon=True).start()
    scratch.mkdir(exist_ok=True)
    tempfile.tempdir = str(scratch)
    from webapp.queue.work import perform

    app = create_app(settings)
    try:
        while True:
            pipe.send("free")
            claim = pipe.recv()
            with app.app_context():
                perform(claim)
    except (EOFError, ConnectionError):
        return


def _die_with_server() -> None:
    if server := multiprocessing.parent_process():
        wait([server.sentinel])
        os._exit(1)
