"""What a job costs PostgreSQL and Redis: `python -m benchmarks cluster`. It starts both on loopback."""

import subprocess
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from itertools import cycle, islice
from random import Random

import click
import psutil
from sqlalchemy import text

from benchmarks.load_stage import WORKERS, Browser, right, spread, stage, wait_until_graded
from tests.webapp.operating import ALGOMARK
from tests.webapp.services import Postgres, Redis, Service, spelled_out
from tests.webapp.support import Server, Site, eventually, rows
from webapp.database import db
from webapp.models import Job, Member, Submission, Task
from webapp.queue import hosts
from webapp.scoring.audit import watching
from webapp.scoring.results import store_scores
from webapp.transactions import transaction

JOBS = 400
GRADES_A_SECOND = 250 / 60  # of one worker


def cpu(service: Service | Server) -> float:
    process = psutil.Process(service.process.pid)
    return sum(sum(each.cpu_times()[:4]) for each in (process, *process.children()))


@contextmanager
def worker(urls: list[str]) -> Iterator[psutil.Popen]:
    process = psutil.Popen([ALGOMARK, "worker", *urls, "--workers", "1"], stdout=subprocess.DEVNULL)
    try:
        yield process
    finally:
        if process.poll() is None:
            process.terminate()
        process.wait()


def cost(server: Server, site: Site, students: list[Member], task: Task, services: Sequence[Service | Server]) -> None:
    """The whole life of a submission: the request that stores it, its grading, and the page's asking for it."""
    rng, browsers = Random(1), [Browser(server, site.app, student.user) for student in students]
    for browser in browsers:
        browser.request("page", "/")
    before, started, shown = [cpu(each) for each in services], time.monotonic(), []
    for browser in islice(cycle(browsers), JOBS):
        shown.append((browser, browser.request("submit", f"/tasks/{task.id}/submit", source=right(task, rng))))
    wait_until_graded()
    seconds = time.monotonic() - started
    for browser, page in shown:
        browser.follow(page, time.monotonic() + 60, pause=0)
    database, broker, web = ((cpu(each) - old) / JOBS for each, old in zip(services, before, strict=True))
    full = sum(each.score == 1 for each in rows(Submission))
    click.echo(f"{full} of {JOBS} got full marks, in {seconds:.0f} s, on {WORKERS} workers")
    for name, each in (("PostgreSQL", database), ("Redis", broker), ("The server", web)):
        click.echo(f"{name}: {1000 * each:.2f} ms of CPU a job, so a core feeds {feeds(each)} workers")


def feeds(seconds: float) -> str:
    return f"{1 / seconds / GRADES_A_SECOND:.0f}"


def lock_time(task: Task) -> None:
    """Results of one assignment are recorded one at a time. This does what a worker does under that lock."""
    held = []
    for each in rows(Submission)[:100]:
        started = time.perf_counter()
        with transaction(), watching(task.assignment, None, "Graded", "", [each.member_id]):
            db.session.execute(
                text("UPDATE job SET outcome = outcome::text::json WHERE id = :id"), {"id": each.result.id}
            )
            store_scores(Submission.id == each.id)
        held.append(time.perf_counter() - started)
    click.echo(f"An assignment's lock: {spread(held)}, so it feeds {feeds(sum(held) / len(held))} workers")


def recovery(site: Site, student: Member, workers: list[psutil.Popen], start_worker: Callable[[], None]) -> None:
    """Only one worker is left, so that it is the one with the job. Another starts once it has been killed."""
    killed, *others = workers
    for other in others:
        other.terminate()
        other.wait()
    task = site.assign("miller-rabin")
    submission = site.submit(student, task, right(task, Random(1)), graded=False)
    eventually(lambda: rows(Job, state="running"))
    killed.kill()
    started = time.monotonic()
    start_worker()
    wait_until_graded(60)
    assert (submission.result.tries, submission.score) == (2, 1)
    click.echo(f"A killed worker's job had its grade {time.monotonic() - started:.1f} s later")


@click.command()
def main() -> None:
    """Measure a cluster of two workers. PostgreSQL syncs each commit to disk."""
    with Postgres(durable=True) as postgres, Redis() as redis, ExitStack() as stack:
        database = postgres.create("site")
        urls = ["--database", spelled_out(database), "--broker", redis.url]
        workers: list[psutil.Popen] = []

        def start_workers(count: int = WORKERS) -> None:
            workers.extend(stack.enter_context(worker(urls)) for _ in range(count))

        with stage(100, *urls, "--workers", 0, database=database, then=start_workers) as (server, site, students):
            eventually(lambda: hosts.workers() == WORKERS)
            task = site.assign("edit-distance")
            cost(server, site, students, task, (postgres, redis, server))
            lock_time(task)
            recovery(site, students[0], workers, lambda: start_workers(1))
