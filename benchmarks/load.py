"""Deadline night on SQLite with two workers: `python -m benchmarks load [PART...]`."""

import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from itertools import cycle, islice
from random import Random
from statistics import mean

import click
import psutil

from benchmarks.load_stage import (
    WORKERS,
    Browser,
    hostile,
    right,
    set_everything,
    spread,
    stage,
    unfinished,
    unique,
    wait_until_graded,
)
from tests.webapp.support import OWN, RIGHT, eventually, rows
from webapp.models import AuditEntry, Job, Member, Submission, Version
from webapp.regrades import regrading
from webapp.submissions.rules import MAX_PER_MINUTE
from webapp.transactions import transaction

STUDENTS = 300
LIMIT = 660  # seconds, for any part

Plan = list[tuple[float, int, str]]  # a student's submissions: the moment, the task's id, the source


def job_of(submission: Submission) -> Job:
    assert submission.result
    return submission.result


def waited(submission: Submission) -> float:
    job = job_of(submission)
    assert job.started_at
    return (job.started_at - job.received_at).total_seconds()


def took(submission: Submission) -> float:
    job = job_of(submission)
    assert job.started_at and job.finished_at
    return (job.finished_at - job.started_at).total_seconds()


def burst() -> None:
    """1,000 different submissions in a minute, to any built-in exercise, a tenth of them endless or memory-hungry."""
    rng = Random(1)
    with stage(STUDENTS) as (server, site, students):
        tasks, bad = set_everything(site), set[str]()
        plans: dict[Member, Plan] = {student: [] for student in students}
        for number, student in enumerate(islice(cycle(students), 1000)):
            task = rng.choice(tasks)
            source = right(task, rng) if number % 10 else hostile(task, hungry=number % 20 != 0)
            bad |= set() if number % 10 else {source}
            plans[student].append((rng.uniform(0, 59), task.id, source))
        browsers = [Browser(server, site.app, student.user) for student in students]
        start = time.monotonic() + 1

        def act(browser: Browser, plan: Plan) -> None:
            """Open the exercise, submit, and watch the result until the next submission is due."""
            shown = ""
            for moment, task_id, source in sorted(plan):
                browser.follow(shown, start + moment)
                time.sleep(max(0, start + moment - time.monotonic()))
                browser.request("page", f"/tasks/{task_id}")
                shown = browser.request("submit", f"/tasks/{task_id}/submit", source=source)
            browser.follow(shown, start + LIMIT)

        with ThreadPoolExecutor(STUDENTS) as pool:
            list(pool.map(act, browsers, plans.values()))
        wait_until_graded(30)
        requests, graded = [each for browser in browsers for each in browser.requests], rows(Submission)
        click.echo(f"Statuses: {dict(Counter(status for _, status, _ in requests))}")
        for wanted in ("page", "submit", "poll"):
            click.echo(f"{wanted}: {spread([seconds for kind, _, seconds in requests if kind == wanted])}")
        first = min(each.received_at for each in graded)
        sending, grading = (
            max(getattr(each.result, end) for each in graded) - first for end in ("received_at", "finished_at")
        )
        click.echo(f"Received in {sending.total_seconds():.0f} s; all graded after {grading.total_seconds():.0f} s")
        sent = sorted(source for plan in plans.values() for _, _, source in plan)
        click.echo(f"Stored exactly once: {sorted(each.source for each in graded) == sent}")
        outcomes = Counter(
            ("hostile" if each.source in bad else "right", each.state, each.score == 1) for each in graded
        )
        click.echo(
            f"(Kind, state, full marks): {dict(outcomes)}; tries: {dict(Counter(each.result.tries for each in graded))}"
        )
        for each in graded:
            report = each.result.report
            if each.source not in bad and report and (check := report.first_to_fix):
                click.echo(f"A right solution failed: {report.exercise}, seed {report.seed}. {check.message}")
        entries = Counter((each.member_id, each.subject, each.detail) for each in rows(AuditEntry, action="Graded"))
        click.echo(f"Scored twice: {sum(times > 1 for times in entries.values())}")
        click.echo(f"Grading a hostile one: {spread([took(each) for each in graded if each.source in bad])}")
        click.echo(f"Waiting: {spread(map(waited, graded))}")


def throughput() -> None:
    """A backlog of right solutions, ten for each built-in exercise."""
    rng = Random(2)
    with stage(STUDENTS) as (_, site, students):
        tasks = 10 * set_everything(site)
        for task, student in zip(rng.sample(tasks, len(tasks)), cycle(students)):
            site.submit(student, task, right(task, rng), graded=False)
        wait_until_graded()
        graded = rows(Submission)
        seconds = (max(each.result.finished_at for each in graded) - graded[0].received_at).total_seconds()
        click.echo(f"{sum(each.score == 1 for each in graded)} of {len(graded)} got full marks, in {seconds:.0f} s")
        click.echo(f"{60 * len(graded) / seconds / WORKERS:.0f} a minute a core; each: {spread(map(took, graded))}")
        click.echo(f"The workers had a job for {sum(map(took, graded)) / seconds / WORKERS:.0%} of that time")
        costs = {task.slug: mean(took(each) for each in graded if each.task is task) for task in tasks}
        slow = sorted((slug for slug in costs if costs[slug] > 60 / 250), key=lambda slug: costs[slug], reverse=True)
        listed = ", ".join(f"{slug} {60 / costs[slug]:.0f}" for slug in slow)
        click.echo(f"{len(slow)} of {len(costs)} exercises are under 250 a minute a core: {listed}")


def fairness() -> None:
    """How long 20 students' first submissions wait, four a second, behind others' work."""
    rng = Random(3)
    with stage(261) as (server, site, (flooder, *students)):
        task, newcomers = site.assign("edit-distance"), iter(students[:60])

        def send(student: Member, source: str) -> None:
            browser = Browser(server, site.app, student.user)
            browser.request("page", "/")
            browser.request("submit", f"/tasks/{task.id}/submit", source=source)

        def probe(title: str) -> None:
            backlog = unfinished()
            for student in islice(newcomers, 20):
                send(student, right(task, rng))
                time.sleep(0.25)
            left = unfinished()
            wait_until_graded()
            probes = rows(Submission)[-20:]
            click.echo(f"{title} ({backlog} jobs before, {left} after): {spread(map(waited, probes))}")

        probe("Idle site")
        for _ in range(MAX_PER_MINUTE):
            send(flooder, hostile(task, hungry=False))
        probe("One student's flood of endless loops")
        for student in students[60:]:
            site.submit(student, task, right(task, rng), graded=False)
        wait_until_graded()
        with transaction():
            regrading.start(task, site.instructor.user)
        probe("A regrade")


def memory() -> None:
    """Resident memory over 10,000 grades sent by HTTP. So that it ends in minutes, most are of a tiny exercise.

    One in 20 is a right solution to any built-in exercise, and one in 500 is memory-hungry.
    """
    rng = Random(4)
    with stage(STUDENTS, "--exercises", OWN) as (server, site, students):
        eventually(lambda: rows(Version, slug="total") and not unfinished())
        tasks, tiny, deadline = set_everything(site), site.assign("total"), time.monotonic() + LIMIT
        browsers = [Browser(server, site.app, student.user) for student in students]
        for browser in browsers:
            browser.request("page", "/")
        parent = psutil.Process(server.process.pid)
        workers = [each for each in parent.children() if "spawn_main" in " ".join(each.cmdline())]
        for number, browser in enumerate(islice(cycle(browsers), 10_000), 1):
            task = tiny if number % 20 else rng.choice(tasks)
            source = unique(RIGHT) if task is tiny else right(task, rng) if number % 500 else hostile(task, hungry=True)
            browser.request("submit", f"/tasks/{task.id}/submit", source=source)
            if number % 50 == 0:
                eventually(lambda: unfinished() < 50)
            if number % 1000 == 0:
                wait_until_graded()
                server_size, *sizes = (round(each.memory_info().rss / 1e6) for each in (parent, *workers))
                click.echo(f"{number:6} grades: server {server_size} MB, workers {sizes} MB")
            if time.monotonic() > deadline:
                click.echo(f"Out of time after {number} submissions")
                break
        statuses = Counter(status for browser in browsers for _, status, _ in browser.requests)
        click.echo(f"Statuses: {dict(statuses)}; states: {dict(Counter(each.state for each in rows(Submission)))}")


PARTS = {part.__name__: part for part in (burst, throughput, fairness, memory)}


@click.command()
@click.argument("parts", nargs=-1, type=click.Choice(list(PARTS)))
def main(parts: tuple[str, ...]) -> None:
    """Load a real server. Each part takes up to twelve minutes."""
    for name in parts or PARTS:
        click.echo(f"\n{PARTS[name].__doc__}")
        PARTS[name]()
