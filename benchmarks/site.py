"""Times what the site's users call, on a course and on one ten times its size: `python -m benchmarks site`.

Each student has 100 submissions over 10 assignments of 2 exercises. They carry real reports. Pages go through
the whole Flask app, without a socket. Start-up, Run and Submit use a real server.
"""

import json
import os
import random
import subprocess
import tempfile
import time
import tracemalloc
from collections.abc import Callable, Iterator
from datetime import timedelta
from functools import partial
from io import BytesIO
from pathlib import Path
from statistics import median

import click
import psutil
from sqlalchemy import insert, select, update

import migrations
from benchmarks.load_stage import WORKERS, Browser, unique
from grader import sandbox
from grader.grading import grade
from grader.spec.catalogue import builtin_roots, find
from grader.spec.loading import load_snapshot
from tests.webapp.operating import ALGOMARK, Copy
from tests.webapp.support import Client, Server, Site, drain
from webapp.accounts import tokens
from webapp.app import create_app
from webapp.assignments import changes
from webapp.catalogue.scan import scan
from webapp.database import db
from webapp.models import Course, FirstGrading, Member, Recheck, Regrade, Submission, Task, User, Version, now
from webapp.regrades import regrading
from webapp.server import tune_garbage_collector
from webapp.settings import Settings
from webapp.transactions import transaction

DAY = timedelta(days=1)
REPEATS = 5
SOLUTION = (find("edit-distance") / "solutions/right/one_row.py").read_text("utf-8")

Figure = tuple[float, float]  # seconds, bytes
Figures = Iterator[tuple[str, Figure]]  # each with its title


def populate(size: int) -> None:
    scan(builtin_roots(), [])
    drain()
    course = Course(title="Benchmark", timezone="Europe/London")
    users = [User(name=f"Student {n}", email=f"student{n}@example.org", password_hash="") for n in range(size + 1)]
    instructor, *students = [Member(course=course, user=user, name=user.name, email=user.email) for user in users]
    instructor.role = "instructor"
    db.session.add_all([instructor, *students])
    db.session.commit()
    versions = db.session.scalars(select(Version).where(Version.slug.in_(["edit-distance", "quicksort"]))).all()
    for week in range(10):
        due = now() + (7 * week - 60) * DAY
        policy = {"opens_at": due - 7 * DAY, "due_at": due, "closes_at": due + 3 * DAY, "late_penalty": 10}
        assignment = changes.create(
            course, users[0], policy | {"title": f"Week {week + 1}"}, dict.fromkeys(versions, 50)
        )
        changes.extend(assignment, users[0], [each.id for each in students[week::20]], due_at=due + 2 * DAY)
    for version in versions:
        source = version.solutions("wrong").popitem()[1]
        report = grade(load_snapshot(version.snapshot), source).to_dict()
        for task in db.session.scalars(select(Task).filter_by(slug=version.slug)).all():
            hand_in(task, students, source, report)
    db.session.commit()


def hand_in(task: Task, students: list[Member], source: str, report: dict[str, object]) -> None:
    """Five submissions each, a tenth of them late."""
    rng = random.Random(task.id)
    rows = [
        {"task_id": task.id, "digest": task.digest, "source": source}
        | {"user_id": student.user_id, "member_id": student.id, "number": number, "score": rng.randrange(11) / 10}
        | {"received_at": task.assignment.due_at + rng.uniform(-5, 0.55) * DAY}
        for number in range(1, 6)
        for student in students
    ]
    columns = Submission.id.label("submission_id"), Submission.user_id, Submission.score.label("fraction")
    stored = db.session.execute(insert(Submission).returning(*columns), rows).mappings()
    graded = {"digest": task.digest, "state": "done", "outcome": report, "is_result": True}
    db.session.execute(insert(FirstGrading), [graded | dict(each) for each in stored])


def timed(work: Callable[[], object]) -> float:
    started = time.perf_counter()
    work()
    return time.perf_counter() - started


def measured(work: Callable[[], object], undo: Callable[[], object] = lambda: None) -> Figure:
    """The median time, and then in a run of its own the most memory that Python allocated."""
    seconds = median((timed(work), undo())[0] for _ in range(REPEATS))
    tracemalloc.start()
    work()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    undo()
    return seconds, peak


def pages(site: Site) -> Figures:
    student, instructor = db.session.get_one(User, 2), site.instructor.user
    work = db.session.scalars(select(Submission.id).filter_by(user_id=2, task_id=20, number=5)).one()
    own = f"/ /exercises /assignments/10 /tasks/20 /submissions /submissions/{work} /api/v1/courses"
    staff = "/courses/1 /courses/1/roster /assignments/10/staff /tasks/20/class /courses/1/grades"
    exports = [f"/courses/1/grades/{name}" for name in ("grades.csv", "grades.xlsx", "canvas.csv", "moodle.csv")]
    tours = {
        student: [*own.split(), f"/api/v1/submissions/{work}"],
        instructor: [*staff.split(), *exports, "/api/v1/courses/1/grades"],
    }

    def get(client: Client, url: str, headers: dict[str, str]) -> None:
        assert client.get(url, headers=headers if url.startswith("/api") else {}).status_code == 200, url

    for user, urls in tours.items():
        client, headers = site.client(user), {"Authorization": f"Bearer {tokens.issue(user, 'Benchmark')}"}
        for url in urls:
            yield url.replace(f"submissions/{work}", "submissions/N"), measured(partial(get, client, url, headers))


def importing(site: Site, size: int) -> Figures:
    """Each import goes into a new course."""
    cells = [["Name", "Email"], *([f"Student {n}", f"new{n}@example.org"] for n in range(size))]
    file, client = "".join(",".join(row) + "\n" for row in cells).encode(), site.client(site.instructor)

    def work() -> None:
        membership = site.enrol(
            role="instructor", course=Course(title="New", timezone="UTC"), user=site.instructor.user
        )
        url = f"/courses/{membership.course_id}/roster/import"
        assert client.send(url, file=(BytesIO(file), "roster.csv")).status_code == 200
        assert client.send(url, cells=json.dumps(cells), name=0, email=1, confirm=1).status_code == 302

    yield "Roster import: preview and confirm", measured(work)


def regrade(site: Site) -> Figures:
    """The site's own share. The grading between its steps is measured in benchmarks.load."""
    task, user = db.session.get_one(Task, 20), site.instructor.user
    started: list[Regrade] = []

    @transaction()
    def start() -> None:
        started.append(regrading.start(task, user))

    def pretend_graded() -> None:
        start()
        db.session.execute(update(Recheck).filter_by(state="waiting").values(state="done", fraction=0.5))
        db.session.commit()

    @transaction()
    def discard() -> None:
        regrading.discard(started[-1], user)

    @transaction()
    def apply() -> None:
        regrading.preview(started[-1])
        regrading.apply(started[-1], user, may_drop=True)

    yield "Regrade: start", measured(start, discard)
    pretend_graded()
    yield "Regrade: preview and apply", measured(apply, pretend_graded)


def served(site: Site, folder: Path, size: int) -> Figures:
    """Sources have a line for each student. The result is asked for every 10 ms."""
    source = SOLUTION + "".join(f"def helper_{n}(x): return x + {n}\n" for n in range(size))
    started = time.perf_counter()
    with Server(folder, "--data", folder, "--workers", WORKERS) as server:
        yield "Start-up, to a healthy site", (time.perf_counter() - started, resident(server.process.pid))
        browser = Browser(server, site.app, db.session.get_one(User, 3))
        url = f"/tasks/{db.session.scalar(select(Task.id).filter_by(assignment_id=10, slug='edit-distance'))}"
        browser.request("page", url)

        def ask(action: str) -> None:
            browser.follow(browser.request(action, f"{url}/{action}", source=unique(source)), float("inf"), 0.01)

        for action in ("run", "submit"):
            seconds = median(timed(partial(ask, action)) for _ in range(2 * REPEATS))
            yield f"{action.title()} to result, idle site", (seconds, resident(server.process.pid))
        assert {status for _, status, _ in browser.requests} == {200}


def resident(pid: int) -> int:
    process = psutil.Process(pid)
    return sum(each.memory_info().rss for each in (process, *process.children()))


def batch(folder: Path, size: int) -> Figures:
    (work := folder / "class").mkdir()
    for number in range(size // 4):
        (work / f"student{number}.py").write_text(unique(SOLUTION))
    started = time.perf_counter()
    command: list[str | Path] = [ALGOMARK, "batch", "edit-distance", work, "--output", folder / "grades.csv"]
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    assert status == 0
    yield "Batch, of a quarter as many files", (time.perf_counter() - started, 1024 * usage.ru_maxrss)


def figures(size: int) -> dict[str, Figure]:
    with tempfile.TemporaryDirectory() as name:
        settings = Settings(folder := Path(name))
        settings.create_folder()
        migrations.upgrade(settings.database_url)
        with (app := create_app(settings)).app_context():
            populate(size)
            site = Copy(app)
            parts = (pages(site), importing(site, size), regrade(site), served(site, folder, size), batch(folder, size))
            return {title: figure for part in parts for title, figure in part}


@click.command()
@click.option("--students", default=100, show_default=True, help="In the smaller course.")
def main(students: int) -> None:
    """Time pages, the API, export, import, regrade, start-up, Run, Submit and batch at two sizes."""
    click.echo(f"Load average at the start: {os.getloadavg()[0]:.2f}, on {os.cpu_count()} cores")
    sandbox.prepare()
    tune_garbage_collector()
    small, large = figures(students), figures(10 * students)
    click.echo(f"{'Students':38}" + f"{students:9}{10 * students:9}{'growth':>8}" * 2)
    for title, (seconds, size) in small.items():
        longer, larger = large[title]
        times = f"{1000 * seconds:6.0f} ms{1000 * longer:6.0f} ms{longer / seconds:7.1f}×"
        click.echo(f"{title:38}{times}{size / 1e6:6.1f} MB{larger / 1e6:6.1f} MB{larger / size:7.1f}×")
