"""What the site's benchmarks share: a real server with a class in it, and students who speak HTTP on loopback."""

import os
import re
import tempfile
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from http.client import HTTPConnection
from itertools import count
from pathlib import Path
from random import Random
from urllib.parse import urlencode, urlsplit

import click
from flask import Flask
from flask.sessions import SecureCookieSessionInterface
from sqlalchemy import URL, func, select

from tests.webapp.operating import options_for
from tests.webapp.support import Server, Site, eventually
from webapp.app import create_app
from webapp.database import db
from webapp.models import UNFINISHED, Exercise, Job, Member, Task, User
from webapp.settings import Settings

WORKERS = 2
_serial = count()


@contextmanager
def stage(
    students: int, *options: object, database: URL | None = None, then: Callable[[], None] = lambda: None
) -> Iterator[tuple[Server, Site, list[Member]]]:
    """Yields the server, the site and the class. `then` is called once the server listens."""
    click.echo(f"Load average at the start: {os.getloadavg()[0]:.2f}, on {os.cpu_count()} cores")
    with tempfile.TemporaryDirectory() as folder:
        settings = Settings(Path(folder, "data"), database=database)
        server = Server(Path(folder), *options_for(settings), "--workers", WORKERS, *options)
        eventually(lambda: server.said("(serving) at"))
        then()
        with server, (app := create_app(settings)).app_context():
            site = Site(app, Path(folder))
            yield server, site, [site.enrol(f"Student {n}") for n in range(students)]


def set_everything(site: Site) -> list[Task]:
    """A task for each built-in exercise."""
    return [site.assign(slug) for slug in db.session.scalars(select(Exercise.slug).order_by(Exercise.slug)).all()]


def unique(source: str) -> str:
    return f"{source}\nREVISION = {next(_serial)}\n"


def right(task: Task, rng: Random) -> str:
    return unique(rng.choice(list(task.version.solutions("right").values())))


def hostile(task: Task, *, hungry: bool) -> str:
    body = "    kept = []\n    while True:\n        " + ("kept.append([0] * 10**5)" if hungry else "pass")
    return unique("".join(f"def {name}(*args, **kwargs):\n{body}\n" for name in task.version.manifest["functions"]))


def unfinished() -> int:
    db.session.commit()
    return db.session.scalars(select(func.count(Job.id)).where(Job.state.in_(UNFINISHED))).one()


def wait_until_graded(seconds: float = 280) -> None:
    def graded() -> bool:
        if left := unfinished():
            time.sleep(0.25)
        return not left

    eventually(graded, seconds)
    db.session.expire_all()


def spread(seconds: Iterable[float]) -> str:
    ordered = sorted(seconds)
    shown = (1000 * ordered[int(share * (len(ordered) - 1))] for share in (0.5, 0.95, 1))
    return "median {:.0f} ms, p95 {:.0f} ms, most {:.0f} ms".format(*shown) + f" (of {len(ordered):,})"


class Browser:
    """Makes the requests that the pages make, on one connection, signed in from the start."""

    token: str  # against CSRF, from the last page that had one

    def __init__(self, server: Server, app: Flask, user: User | None) -> None:
        assert user, "a member without an account cannot sign in"
        address = urlsplit(server.url)
        self.connection = HTTPConnection(address.hostname, address.port, timeout=60)
        assert isinstance(app.session_interface, SecureCookieSessionInterface)
        signer = app.session_interface.get_signing_serializer(app)
        assert signer
        session = signer.dumps({"_user_id": user.session_key})
        self.cookie = f"{app.config['SESSION_COOKIE_NAME']}={session}"
        self.requests: list[tuple[str, int, float]] = []  # kind, status, seconds

    def request(self, kind: str, path: str, **form: str) -> str:
        headers = {"Cookie": self.cookie} | ({} if kind == "page" else {"HX-Request": "true"})
        if form:
            headers["Content-Type"] = "application/x-www-form-urlencoded"
        body = urlencode(form | {"csrf_token": self.token}) if form else None
        started = time.perf_counter()
        self.connection.request("POST" if form else "GET", path, body, headers)
        response = self.connection.getresponse()
        text = response.read().decode()
        self.requests.append((kind, response.status, time.perf_counter() - started))
        self.cookie = response.getheader("Set-Cookie", self.cookie).partition(";")[0]
        if found := re.search(r'name="csrf_token" value="(.*?)"', text):
            self.token = found[1]
        return text

    def follow(self, text: str, until: float, pause: float | None = None) -> None:
        """Ask for the result as often as the page says, until it is there or the time is up."""
        while found := re.search(r'hx-get="([^"]*)" hx-trigger="load delay:(\d+)ms"', text):
            delay = int(found[2]) / 1000 if pause is None else pause
            if time.monotonic() + delay > until:
                return
            time.sleep(delay)
            text = self.request("poll", found[1])
