"""The API over real HTTP: `algomark submit`, and schemathesis."""

import json
import os
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path
from threading import Thread
from types import SimpleNamespace

import pytest
from click.testing import CliRunner
from werkzeug import Response
from werkzeug.serving import make_server

from grader.cli import main
from grader.cli.remote import Site
from grader.errors import UsageError
from tests.webapp.support import BROKEN, DAY, OWN, PARTLY, RIGHT, WRONG, drain, rows
from webapp.accounts import tokens
from webapp.database import db
from webapp.models import Submission, now


@pytest.fixture
def serve():
    with ExitStack() as stack:

        def start(application):
            server = make_server("127.0.0.1", 0, application)
            Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
            stack.callback(server.shutdown)
            return f"http://127.0.0.1:{server.port}"

        yield start


@pytest.fixture
def remote(site, serve, tmp_path):
    """The site, grading between requests. Each of `mishaps` takes the place of its answer to one submission."""
    student = site.enrol()
    remote = SimpleNamespace(student=student, token=tokens.issue(student.user, "CI"), mishaps=[], grading=True)

    def application(environ, start_response):
        response = Response.from_app(site.app, environ, buffered=True)
        if remote.grading:
            with site.app.app_context():
                drain()
        if environ["REQUEST_METHOD"] == "POST" and remote.mishaps:
            response = remote.mishaps.pop(0)
        return response(environ, start_response)

    def submit(source, *options, slug="total", **environment):
        db.session.commit()
        (path := tmp_path / "total.py").write_text(source)
        environment = {"ALGOMARK_SITE": remote.url, "ALGOMARK_TOKEN": remote.token} | environment
        return CliRunner().invoke(main, ["submit", slug, str(path), *options], env=environment)

    remote.url, remote.submit = serve(application), submit
    return remote


@pytest.mark.parametrize(("source", "status"), [(RIGHT, 0), (PARTLY, 1), (BROKEN, 1)])
def test_it_prints_what_grade_prints_and_exits_alike(site, remote, tmp_path, source, status):
    site.assign()
    result = remote.submit(source)
    seed, folder = rows(Submission)[0].result.seed, OWN / "warm_up" / "total"
    arguments = ["grade", str(folder), str(tmp_path / "total.py"), "--seed", str(seed), "--feedback", "full"]
    local = CliRunner().invoke(main, arguments)
    assert (result.stdout, result.exit_code) == (local.stdout, local.exit_code) == (local.stdout, status)
    assert "Submission 1 is stored, for Homework in Algorithms." in result.stderr


def test_formats_and_the_pass_mark(site, remote, tmp_path):
    site.assign()
    assert json.loads(remote.submit(PARTLY, "--format", "json").stdout)["score"] == 60
    assert remote.submit(PARTLY, "--pass-mark", "60", "--output", str(tmp_path / "out.xml")).exit_code == 0
    assert "<testsuite" in (tmp_path / "out.xml").read_text()
    assert remote.submit(PARTLY, "--output", str(tmp_path / "total.py")).exit_code == 2


def test_lost_answers_and_second_runs_use_one_attempt(site, remote):
    task = site.assign(attempt_limit=1)
    cut_off = Response(iter([b"{"]), headers={"Content-Length": "99"})
    remote.mishaps += [Response("Bad gateway", 502), cut_off]
    assert remote.submit(RIGHT).exit_code == 0
    task.assignment.due_at = task.assignment.closes_at = now() - DAY
    assert (remote.submit(RIGHT).exit_code, len(rows(Submission)), remote.mishaps) == (0, 1, [])
    refused = remote.submit(PARTLY)
    assert (refused.exit_code, "has closed" in refused.stderr) == (2, True)


def test_a_fault_or_a_long_queue_is_not_the_students_failure(site, remote):
    site.on_wrong_answer("raise KeyError")
    site.assign()
    assert remote.submit(WRONG).exit_code == 3
    remote.grading = False
    result = remote.submit(RIGHT, "--timeout", "1")
    assert (result.exit_code, "It is stored" in result.stderr, result.stdout) == (3, True, "")


@pytest.mark.parametrize("status", [301, 302, 307, 308])
def test_the_token_follows_no_redirect_and_goes_through_no_proxy(site, remote, serve, status):
    seen = []
    elsewhere = serve(lambda environ, start: seen.append(environ) or Response("{}")(environ, start))
    redirecting = serve(Response(status=status, headers={"Location": f"{elsewhere}/api/v1/courses"}))
    result = remote.submit(RIGHT, "--site", redirecting)
    assert (result.exit_code, "was not sent there" in result.stderr) == (2, True)
    site.assign()
    assert remote.submit(RIGHT, http_proxy=elsewhere, no_proxy="").exit_code == 0
    assert seen == []


def test_it_never_guesses_where_work_counts(site, remote):
    unset = remote.submit(RIGHT, slug="edit-distance")
    assert (unset.exit_code, "--practice" in unset.stderr, rows(Submission)) == (2, True, [])
    assert "as practice" in remote.submit(RIGHT, "--practice", slug="edit-distance").stderr
    _, second = site.assign(), site.assign(title="Resit")
    assert f"--task {second.id}  Resit in Algorithms" in remote.submit(RIGHT).stderr
    assert remote.submit(RIGHT, "--task", str(second.id)).exit_code == 0
    assert [each.task_id for each in rows(Submission)] == [None, second.id]


def test_bad_usage_is_named(site, remote):
    site.assign()
    for result, status, words in [
        (remote.submit(RIGHT, ALGOMARK_TOKEN=""), 2, "Set ALGOMARK_TOKEN"),
        (remote.submit(RIGHT, ALGOMARK_TOKEN="algomark_guess"), 2, "wrong or revoked"),
        (remote.submit(RIGHT, ALGOMARK_TOKEN="a\nb"), 2, "not a token"),
        (remote.submit(RIGHT, ALGOMARK_SITE=remote.url.removeprefix("http://")), 2, "scheme and a host"),
        (remote.submit(" "), 1, "no code in it"),
    ]:
        assert (result.exit_code, words in result.stderr) == (status, True), result.output
    assert rows(Submission) == []


def test_plain_http_to_another_machine_is_refused_before_any_request():
    with pytest.raises(UsageError, match="others can read your token"):
        Site("http://algomark.example.org", "algomark_token", 1, print)


def test_schemathesis_finds_nothing(site, remote, tmp_path):
    """As staff, who reach every operation. Their task and course have the id 1, which it soon tries."""
    site.submit(remote.student, site.assign(), PARTLY)
    token = tokens.issue(site.instructor.user, "Fuzzing")
    db.session.commit()
    command = [Path(sys.executable).with_name("schemathesis"), "run", f"{remote.url}/api/v1/openapi.json"]
    command += ["--checks", "all", "--seed", "1", "--max-examples", "8", "--header", f"Authorization: Bearer {token}"]
    command += ["--phases", "coverage,fuzzing", "--generation-database", "none"]
    run = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, env=os.environ | {"no_proxy": "*"})
    assert (run.returncode, "Tested: 8" in run.stdout) == (0, True), run.stdout
