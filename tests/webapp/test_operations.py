"""Migrations, backups, and the real `serve` command."""

import json
import sqlite3
import subprocess
import time
from contextlib import closing
from datetime import datetime
from http.client import HTTPConnection
from pathlib import Path
from threading import Thread

import pytest
from alembic import command
from alembic.script import ScriptDirectory
from click.testing import CliRunner
from flask import Flask, request
from sqlalchemy import MetaData, create_engine, create_mock_engine, inspect, make_url, select

import migrations
from grader.cli import main
from tests.webapp.support import CLI, RIGHT, WRONG, Server, eventually, variant
from webapp.backup import back_up
from webapp.models import Base
from webapp.security import RECEIVED_AT, received_at
from webapp.server import _listen
from webapp.settings import DATABASE, SECRET, Settings

REVISIONS = [each.revision for each in ScriptDirectory(Path(migrations.__file__).parent).walk_revisions()]


def query(data, sql):
    with closing(sqlite3.connect(data / DATABASE)) as connection:
        return connection.execute(sql).fetchall()


def test_models_and_migrations_agree(app, tmp_path):
    url, direct = app.config["SETTINGS"].database_url, create_engine("sqlite://")
    with migrations.configured(url) as config:
        command.check(config)
    Base.metadata.create_all(direct)
    for table in Base.metadata.tables:  # Alembic's comparison leaves out checks
        migrated, declared = (
            sorted(map(str, inspect(each).get_check_constraints(table))) for each in (create_engine(url), direct)
        )
        assert migrated == declared


def test_the_schema_is_valid_in_postgresqls_dialect():
    statements = []
    engine = create_mock_engine(
        make_url("postgresql://"), lambda sql, *_: statements.append(str(sql.compile(dialect=engine.dialect)))
    )
    Base.metadata.create_all(engine, checkfirst=False)
    assert "CREATE UNIQUE INDEX uq_regrade_one_open ON regrade (task_id) WHERE state = 'open'" in statements


@pytest.mark.parametrize("revision", REVISIONS)
def test_an_upgrade_keeps_every_row(revision, tmp_path):
    url, tables = make_url(f"sqlite:///{tmp_path / DATABASE}"), MetaData()
    migrations.upgrade(url, revision)
    samples = {int: 1, float: 1.0, str: "student", bool: True, bytes: b"x", dict: {}, datetime: datetime(2027, 1, 1)}
    valid = {"status": "active", "purpose": "reset", "counting": "best", "feedback": "full", "invitation": None}
    valid |= {"lease": None, "job.state": "done", "regrade.state": "open"}
    with create_engine(url).begin() as connection:
        tables.reflect(connection, only=lambda name, _: name != "alembic_version")
        for table in tables.sorted_tables:
            row = {
                c.name: valid.get(str(c), valid.get(c.name, samples.get(c.type.python_type, {}))) for c in table.columns
            }
            connection.execute(table.insert(), row)
    migrations.upgrade(url)
    with create_engine(url).connect() as connection:
        for table in tables.sorted_tables:
            assert len(connection.execute(select(*table.primary_key)).all()) == 1, table.name


def test_killing_the_server_loses_nothing_and_a_backup_restores(site, tmp_path):
    """The exercise holds its worker inside the first grade for as long as a file exists."""
    hold, on, data = tmp_path / "hold", tmp_path / "on", tmp_path / "algomark-data"
    site.on_wrong_answer(f"while os.path.exists({str(on)!r}): open({str(hold)!r}, 'a').write('.'); time.sleep(0.02)")
    student, task = site.enrol(), site.assign()
    for number in range(3):
        site.submit(student, task, variant(RIGHT if number else WRONG, number), graded=False)
    back_up(site.app.config["SETTINGS"].data, data)
    on.touch()

    with Server(tmp_path) as server:
        eventually(hold.exists)
        second = subprocess.run([*CLI, "serve", "--port", "0"], cwd=tmp_path, capture_output=True, text=True)
        assert (second.returncode, "Another server" in second.stderr) == (2, True)
        assert CliRunner().invoke(main, ["backup", "--data", str(data), str(tmp_path / "copy")]).exit_code == 0
        server.process.kill()
    eventually(lambda: still(hold))  # the worker died with it
    on.unlink()
    states = "SELECT state, score FROM job WHERE kind = 'submission' ORDER BY id"
    assert query(data, states) == query(tmp_path / "copy", states) == [("running", None), *[("waiting", None)] * 2]
    assert (data / SECRET).read_text() == (tmp_path / "copy" / SECRET).read_text()

    with Server(tmp_path) as server:
        eventually(lambda: query(data, states) == [("done", 0), ("done", 1), ("done", 1)])
    assert server.process.returncode == 0


def still(path):
    size = path.stat().st_size
    time.sleep(0.5)
    return path.stat().st_size == size


def test_a_request_is_stamped_as_it_arrives_and_read_through_the_proxy(tmp_path):
    app = Flask(__name__)
    app.get("/")(lambda: [received_at() is request.environ[RECEIVED_AT], request.remote_addr, request.scheme])
    server, _ = _listen(app, Settings(tmp_path, url="https://algomark.example.org"), "127.0.0.1", 0)
    Thread(target=server.run, daemon=True).start()
    with closing(HTTPConnection("127.0.0.1", server.effective_port)) as connection:
        connection.request("GET", "/", headers={"X-Forwarded-For": "192.0.2.7", "X-Forwarded-Proto": "https"})
        assert json.load(connection.getresponse()) == [True, "192.0.2.7", "https"]
    server.trigger.pull_trigger(server.close)


def test_the_commands_say_what_is_wrong(site, tmp_path):
    data = str(site.app.config["SETTINGS"].data)
    for arguments, words in [
        (["backup", "--data", str(tmp_path)], "no site"),
        (["backup", "--data", data, str(tmp_path)], "exists already"),
        (["reset", "--data", data, "nobody@example.org"], "no account"),
        (["serve", "--url", "example.org/algomark"], "scheme and a host"),
    ]:
        result = CliRunner().invoke(main, arguments)
        assert (result.exit_code, words in result.output) == (2, True)
    path = CliRunner().invoke(main, ["reset", "--data", data, "instructor1@example.org"]).output.split()[-1]
    assert "Choose a new password" in site.client().get(path).text
