"""Migrations, the web server, and the operator's commands."""

import json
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
from sqlalchemy import MetaData, create_engine, inspect, make_url, select

import migrations
from grader.cli import main
from tests.webapp.operating import options_for
from webapp.models import Base
from webapp.security import RECEIVED_AT, received_at
from webapp.server import _listen
from webapp.settings import DATABASE, Settings

REVISIONS = [each.revision for each in ScriptDirectory(Path(migrations.__file__).parent).walk_revisions()]


def test_models_and_migrations_agree(app, tmp_path):
    url, direct = app.config["SETTINGS"].database_url, create_engine("sqlite://")
    with migrations.configured(url) as config:
        command.check(config)
    Base.metadata.create_all(direct)
    migrations.upgrade(url := make_url(f"sqlite:///{tmp_path / DATABASE}"))
    for table in Base.metadata.tables:  # Alembic's comparison leaves out checks
        migrated, declared = (
            sorted(map(str, inspect(each).get_check_constraints(table))) for each in (create_engine(url), direct)
        )
        assert migrated == declared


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
    options = options_for(site.app.config["SETTINGS"])
    for arguments, words in [
        (["backup", "--data", str(tmp_path)], "no site"),
        (["backup", *options, str(tmp_path)], "exists already"),
        (["reset", *options, "nobody@example.org"], "no account"),
        (["serve", "--url", "example.org/algomark"], "scheme and a host"),
    ]:
        result = CliRunner().invoke(main, arguments)
        assert (result.exit_code, words in result.output) == (2, True)
    path = CliRunner().invoke(main, ["reset", *options, "instructor1@example.org"]).output.split()[-1]
    assert "Choose a new password" in site.client().get(path).text
