"""A site to test against: in this process for speed, or as a real server."""

import contextvars
import re
import shutil
import subprocess
import sys
import time
import urllib.request
from contextlib import suppress
from datetime import timedelta
from functools import cache
from pathlib import Path

from flask import has_app_context
from flask.testing import FlaskClient
from sqlalchemy import select

from grader.spec.catalogue import find
from webapp.accounts import passwords
from webapp.assignments import changes
from webapp.catalogue.scan import scan
from webapp.database import db
from webapp.models import Course, Exercise, Member, User, now
from webapp.queue import jobs
from webapp.queue.work import perform
from webapp.scoring.sheet import Sheet
from webapp.submissions import rules
from webapp.submissions.places import Place
from webapp.transactions import transaction

OWN = Path(__file__).with_name("own")  # holds `total`, a private exercise that is quick to grade
RIGHT = "def total(numbers):\n    return sum(numbers)\n"
PARTLY = "def total(numbers):\n    return sum(map(abs, numbers))\n"  # 60%
WRONG = "def total(numbers):\n    return 0\n"
BROKEN = "def total(numbers:\n"
PASSWORD = "correct horse battery"
DAY = timedelta(days=1)
CLI = [sys.executable, "-c", "from grader.cli import main; main()"]


def variant(source, number):
    """The same solution as another file, since an identical one is not submitted twice."""
    return f"{source}# {number}\n"


def commit():
    """End what the test has done with the site's own functions, as a request would, and read afresh from here on."""
    with transaction():
        pass
    db.session.expire_all()


def rows(model, **conditions):
    commit()
    return db.session.scalars(select(model).filter_by(**conditions).order_by(*model.__table__.primary_key)).all()


def drain():
    """Do what the workers would, here and now."""
    commit()
    while claim := jobs.claim():
        perform(claim)
    db.session.expire_all()


def eventually(condition, seconds=90):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.05)
    return result


class Client(FlaskClient):
    """Each request has a context and a database session of its own, as it would on a server."""

    def open(self, *args, **kwargs):
        if has_app_context():
            commit()
        response = contextvars.Context().run(super().open, *args, **kwargs | {"buffered": True})
        if has_app_context():
            db.session.expire_all()
        return response

    def send(self, url, headers=None, **fields):
        """Post a form with a valid CSRF token."""
        if not (token := self.__dict__.pop("token", None)):
            token = re.search(r'name="csrf_token" value="(.*?)"', self.get("/sign-in").text)[1]
        response = self.post(url, data={"csrf_token": token} | fields, headers=headers)
        if "Set-Cookie" not in response.headers:
            self.token = token
        return response


@cache
def _password_hash():
    user = User()
    passwords.change(user, PASSWORD)
    return user.password_hash


class Site:
    """Shortcuts to the site's own functions. It starts with one course, its instructor, and no students."""

    def __init__(self, app, folder):
        self.app, self.folder = app, folder
        self.course, self.instructor = self.new_course("Algorithms", "Instructor 1")

    def new_course(self, title, instructor):
        course = Course(title=title, timezone="Europe/London")
        return course, self.enrol(instructor, "instructor", course, user=self.user(instructor, creates_courses=True))

    def user(self, name, **rights):
        user = User(
            name=name, email=f"{name.lower().replace(' ', '')}@example.org", password_hash=_password_hash(), **rights
        )
        db.session.add(user)
        db.session.commit()
        return user

    def enrol(self, name="Student 1", role="student", course=None, user=None, **fields):
        user = user or self.user(name)
        member = Member(
            course=course or self.course, user=user, role=role, **{"name": name, "email": user.email} | fields
        )
        db.session.add(member)
        db.session.commit()
        return member

    @transaction()
    def assign(self, slug="total", points=100, course=None, **policy):
        """Set an assignment that is open now, and return its one task."""
        times = {"opens_at": now() - 9 * DAY, "due_at": now() + DAY, "closes_at": now() + 5 * DAY}
        weights = {db.session.get(Exercise, slug).version: points}
        policy = {"title": "Homework", "late_penalty": 10} | times | policy
        return changes.create(course or self.course, self.instructor.user, policy, weights).tasks[0]

    def submit(self, member, task, source, at=None, graded=True):
        with transaction():
            submission = rules.submit(Place.for_task(member.user, task, member), source, at)
        if graded:
            drain()
        return submission

    def points(self, member, task):
        commit()
        return Sheet([task.assignment]).standing(member.id, task).points

    def client(self, who=None):
        """Signed in as this member or user, if any."""
        client = Client(self.app, self.app.response_class, use_cookies=True)
        if who:
            with client.session_transaction() as session:
                session["_user_id"] = getattr(who, "user", who).session_key
        return client

    def edit_exercise(self, old, new):
        """Change `total` on disk, and let the site find and load the new version."""
        edit_exercise(self.folder, old, new)
        scan([find("edit-distance")], [self.folder])
        drain()

    def on_wrong_answer(self, statement):
        """Make `total` itself run this, in the worker, whenever it checks the answer that WRONG gives."""
        self.edit_exercise(
            "expected):\n", f"expected):\n    import os, time\n    if answer == 0:\n        {statement}\n"
        )


def edit_exercise(folder, old, new):
    if not folder.exists():
        shutil.copytree(OWN, folder)
    path = folder / "warm_up" / "total" / "exercise.py"
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))


class Server:
    """`algomark serve` as a process of its own, on a free port."""

    def __init__(self, folder, *options):
        self.log = folder / "serve.log"
        with self.log.open("w") as log:
            command = [*CLI, "serve", "--port", "0", "--workers", "1", *map(str, options)]
            self.process = subprocess.Popen(command, cwd=folder, stdout=log, stderr=log)

    def __enter__(self):
        try:
            self.url = eventually(lambda: self.said(r"serving at (\S+)\n"))
            eventually(self.healthy)
        except BaseException:
            self.process.kill()
            raise
        return self

    def __exit__(self, *_):
        self.process.terminate()
        self.process.wait(60)

    def said(self, pattern):
        assert self.process.poll() is None, self.log.read_text()
        found = re.search(pattern, self.log.read_text())
        return found and found[1]

    def healthy(self):
        with (
            suppress(OSError),
            urllib.request.build_opener(urllib.request.ProxyHandler({})).open(f"{self.url}/healthz") as response,
        ):
            return response.status == 200
