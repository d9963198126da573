"""Times the site's pages on a generated course: python -m benchmarks.site [STUDENTS]

Each student has 100 submissions over 10 assignments of 2 exercises. They carry real reports. Requests go
through the whole Flask app, without a socket. CPU time is shown too, since it holds on a busy machine.
"""

import random
import sys
import tempfile
import time
from datetime import timedelta
from pathlib import Path
from statistics import median

from flask import Flask
from sqlalchemy import event, insert, select

import migrations
from grader import sandbox
from grader.catalogue import builtin_roots
from grader.grading import grade
from grader.loading import load_snapshot
from webapp.app import create_app
from webapp.assignments import changes
from webapp.catalogue.scan import scan
from webapp.database import db
from webapp.models import Course, Member, Submission, Task, User, Version, now
from webapp.queue import jobs
from webapp.queue.work import perform
from webapp.settings import Settings

DAY = timedelta(days=1)
REPEATS = 7


def populate(size: int) -> None:
    scan(builtin_roots(), [])
    while claim := jobs.claim():
        perform(claim)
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
            common = {"task_id": task.id, "digest": task.digest, "state": "done", "source": source, "outcome": report}
            hand_in(task, students, common)
    db.session.commit()


def hand_in(task: Task, students: list[Member], common: dict[str, object]) -> None:
    """Five submissions each, a tenth of them late."""
    dice = random.Random(task.id)
    rows = [
        common
        | {"user_id": student.user_id, "member_id": student.id, "number": number, "score": dice.randrange(11) / 10}
        | {"received_at": task.assignment.due_at + dice.uniform(-5, 0.55) * DAY}
        for number in range(1, 6)
        for student in students
    ]
    db.session.execute(insert(Submission), rows)


def measure(app: Flask) -> None:
    queries: list[None] = []
    with app.app_context():
        event.listen(db.engine, "before_cursor_execute", lambda *_: queries.append(None))
        instructor, student = (db.session.get_one(User, key).session_key for key in (1, 2))
        work = db.session.scalars(select(Submission.id).filter_by(user_id=2, task_id=20, number=5)).one()
    exports = (f"/courses/1/grades/{name}" for name in ("grades.csv", "grades.xlsx", "canvas.csv", "moodle.csv"))
    tours = {
        student: ["/", "/exercises", "/assignments/10", "/tasks/20", "/submissions", f"/submissions/{work}"],
        instructor: [
            "/courses/1/grades",
            *exports,
            "/courses/1",
            "/courses/1/roster",
            "/assignments/10/staff",
            "/tasks/20/class",
        ],
    }
    print(f"{'page':34}{'wall ms':>9}{'CPU ms':>9}{'queries':>9}")
    for key, urls in tours.items():
        client = app.test_client()
        with client.session_transaction() as session:
            session["_user_id"] = key
        for url in urls:
            wall, cpu = [], []
            for _ in range(REPEATS):
                queries.clear()
                started = time.perf_counter(), time.process_time()
                assert client.get(url).status_code == 200, url
                wall.append(time.perf_counter() - started[0])
                cpu.append(time.process_time() - started[1])
            print(f"{url:34}{1000 * median(wall):9.1f}{1000 * median(cpu):9.1f}{len(queries):9}")


def main(size: int) -> None:
    sandbox.prepare()
    with tempfile.TemporaryDirectory() as folder:
        settings = Settings(Path(folder))
        settings.create_folder()
        migrations.upgrade(settings.database_url)
        app = create_app(settings)
        with app.app_context():
            populate(size)
        print(f"{size:,} students, {100 * size:,} submissions; medians of {REPEATS} requests")
        measure(app)


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 1000)
