"""Many machines: the real commands, on a real PostgreSQL and Redis."""

import base64
import json
import os
import shutil
import subprocess
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path

import psutil
import pytest
import redis as redis_client
from click.testing import CliRunner
from sqlalchemy import select, update

import reference
from grader.cli import main
from tests.webapp.operating import ALGOMARK, Hold, copy_of, opened, options_for, plant_modules, results
from tests.webapp.services import Redis, spelled_out
from tests.webapp.support import RIGHT, WRONG, Server, drain, eventually, rows, variant
from webapp.backup import MOVED, move
from webapp.database import db
from webapp.models import AuditEntry, Base, Host, Submission
from webapp.queue import hosts
from webapp.regrades import regrading
from webapp.settings import Settings


@pytest.fixture
def redis(missing):
    if not Redis.program:
        missing("Redis is not installed")
    with Redis() as server:
        yield server


@pytest.fixture
def hold(site, tmp_path):
    return Hold(site, tmp_path)


@pytest.fixture
def moved(site, hold, postgres, tmp_path):
    """A copy of the site, on PostgreSQL."""
    settings = replace(copy_of(site, tmp_path / "data"), database=postgres.create("cluster"))
    move(settings.data, settings.database)
    with opened(settings) as there:
        yield there


@pytest.fixture
def worker(moved, redis, tmp_path):
    """Starts `algomark worker` in a folder full of students' files. It has no data folder."""
    (folder := tmp_path / "elsewhere").mkdir()
    marks = plant_modules(folder)
    urls = {"ALGOMARK_DATABASE": spelled_out(moved.app.config["SETTINGS"].database), "ALGOMARK_BROKER": redis.url}

    @contextmanager
    def running(name, **environment):
        environment = os.environ | {"PYTHONSAFEPATH": "", "TMPDIR": str(tmp_path)} | urls | environment
        with (tmp_path / f"{name}.log").open("w") as log:
            command = [ALGOMARK, "worker", "--workers", "1", "--log-format", "json"]
            process = psutil.Popen(command, cwd=folder, env=environment, stdout=subprocess.DEVNULL, stderr=log)
        process.log = Path(log.name)
        try:
            yield process
        finally:
            with suppress(psutil.NoSuchProcess):
                process.terminate()
            process.wait(60)

    yield running
    assert not list(marks.iterdir())


def test_a_cluster_outlives_its_worker_its_broker_and_its_database(moved, hold, worker, postgres, redis, tmp_path):
    student, task, settings = moved.enrol(), moved.assign(), moved.app.config["SETTINGS"]
    numbers = iter(range(100))

    def submit(source=RIGHT):
        return moved.submit(student, task, variant(source, next(numbers)), graded=False)

    def is_called(process):
        submission = submit()
        results()
        return entries(process, "Called through the broker", submission)

    server = Server(tmp_path, *options_for(settings), "--broker", redis.url, "--workers", "0")
    try:
        with redis_client.from_url(redis.url) as broker:
            message = json.loads(eventually(lambda: broker.lindex("algomark", 0)))
        assert [type(each) for each in json.loads(base64.b64decode(message["body"]))[0]] == [int]
        with worker("first") as first:
            server.__enter__()
            eventually(lambda: is_called(first))
            killed = submit(WRONG)
            hold.worker()
            first.kill()
        hold.let_go()
        with worker("second") as second:
            assert results()[-1] == ("done", 2, 0)

            redis.stop()
            submit()
            assert results()[-1] == ("done", 1, 1)
            redis.start()
            eventually(lambda: is_called(second))

            submit()
            db.session.close()
            postgres.stop()
            postgres.start()
            assert [state for state, _, _ in results()] == ["done"] * next(numbers)
            eventually(server.healthy)
        assert second.returncode == 0
    finally:
        server.__exit__()
    assert len(rows(AuditEntry, action="Graded")) == 1  # the first right one; no other moved the grade
    logs = "".join(each.log.read_text() for each in (server, first, second))
    assert [secret for secret in (postgres.password, redis.password, str(killed.result.seed)) if secret in logs] == []
    [ended] = entries(second, "Job ended", killed)
    assert (ended["exercise"], ended["try"]) == ("total", 2)


def entries(process, message, submission):
    logged = map(json.loads, process.log.read_text().splitlines())
    return [entry for entry in logged if (entry["message"], entry.get("job")) == (message, submission.result.id)]


def test_a_worker_with_other_code_refuses_to_grade(moved, worker, tmp_path):
    student, task = moved.enrol(), moved.assign()
    hosts.report(hosts.SERVER)
    other = shutil.copytree(Path(reference.__file__).parent, tmp_path / "other" / "reference")
    with (other / "distances.py").open("a") as file:
        file.write("edit_distance = min\n")
    with worker("other", PYTHONPATH=str(other.parent)) as refusing:
        assert refusing.wait(60) == 2
    with worker("outdated") as outdated:
        eventually(hosts.workers)
        db.session.execute(update(Host).filter_by(name=hosts.SERVER).values(release="the next"))
        moved.submit(student, task, RIGHT, graded=False)
        assert outdated.wait(60) == 2
    assert all("refuses to grade" in each.log.read_text() for each in (refusing, outdated))
    assert [(each.state, each.result.tries) for each in rows(Submission)] == [("waiting", 0)]


def contents():
    return {
        name: db.session.execute(select(table).order_by(*table.primary_key)).all()
        for name, table in Base.metadata.tables.items()
    }


def test_a_site_moves_to_postgresql_and_back_with_every_row(site, postgres, tmp_path):
    student, task = site.enrol("Étudiant 😀"), site.assign()
    for source in (WRONG, RIGHT + "# \0"):
        site.submit(student, task, source)
    regrade = regrading.start(task, site.instructor.user)
    drain()
    regrading.apply(regrade, site.instructor.user, may_drop=True)
    before = contents()
    settings = replace(copy_of(site, tmp_path / "data"), database=postgres.create("moved"))
    options = options_for(settings)

    def refused(*arguments):
        result = CliRunner().invoke(main, arguments)
        assert (result.exit_code, postgres.password in result.output) == (2, False)
        return result.output

    assert "algomark move" in serving(*options)
    with settings.exclusive_use():
        assert "Another server" in refused("move", *options)
    assert "Cannot use the database" in refused("move", *options[:3], f"{options[3]}_absent")
    assert CliRunner().invoke(main, ["move", *options]).exit_code == 0
    assert (settings.data / MOVED).exists()
    assert "give --database" in serving(*options[:2])
    assert "secret is not in" in serving("--data", tmp_path / "new", *options[2:])

    assert CliRunner().invoke(main, ["backup", *options, str(tmp_path / "backup")]).exit_code == 0
    assert "holds a site already" in refused("move", "--data", str(tmp_path / "backup"), *options[2:])
    with opened(Settings(tmp_path / "backup")):
        assert contents() == before
    with opened(settings) as there:
        assert contents() == before
        assert there.submit(there.enrol("Student 2"), there.assign(), RIGHT).score == 1


def serving(*options):
    result = subprocess.run([ALGOMARK, "serve", "--port", "0", *options], capture_output=True, text=True, timeout=60)
    assert result.returncode == 2
    return result.stderr


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("serve --database mysql://user:hunter2@127.0.0.1/site", "--database is like"),
        ("serve --database postgresql://user:hunter2", "--database is like"),
        ("serve --database postgresql://user:x@hunter2@127.0.0.1/site", "--database is like"),
        ("serve --broker redis://:hunter2/x@127.0.0.1", "--broker is like"),
        ("serve --broker redis://:hunter2@127.0.0.1", "need PostgreSQL"),
        ("serve --demo --database postgresql://user:hunter2@127.0.0.1/site", "never uses your database"),
        ("serve --workers 0", "nothing would be graded"),
    ],
)
def test_bad_options_are_refused_without_repeating_a_password(arguments, words):
    result = CliRunner().invoke(main, arguments.split())
    assert (result.exit_code, words in result.output, "hunter2" in result.output) == (2, True, False)
