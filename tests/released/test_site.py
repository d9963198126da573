"""A site that the release stored opens whole, on SQLite and on PostgreSQL."""

import json
import lzma
import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path

import pytest
from sqlalchemy import JSON, MetaData, NullPool, create_engine, func, select

import migrations
from grader import sandbox
from tests.released.answers import answer, verdict
from tests.webapp.operating import opened, options_for
from tests.webapp.support import CLI, DAY, drain, rows
from webapp.accounts import tokens
from webapp.database import db
from webapp.models import Appeal, Comment, Grading, Host, Job, Member, Submission, Task, User, Verification, now
from webapp.queue import jobs
from webapp.settings import DATABASE, SECRET, Settings

HERE = Path(__file__).parent
DUMP = lzma.decompress((HERE / "site.sql.xz").read_bytes()).decode()
RECORDED = json.loads(lzma.decompress((HERE / "recorded.json.xz").read_bytes()))
INSTRUCTOR = "instructor1@example.org"


def copy_to_postgresql(origin, destination):
    """Row by row, at the released schema."""
    migrations.upgrade(destination, "0003")
    schema = MetaData()
    engines = [create_engine(url, poolclass=NullPool) for url in (origin, destination)]
    with engines[0].connect() as source, engines[1].begin() as target:
        schema.reflect(source, only=lambda name, _: name != "alembic_version")
        target.exec_driver_sql("SET LOCAL session_replication_role = replica")  # rows may come in any order
        for table in schema.tables.values():
            for column in table.columns:
                if isinstance(column.type, JSON):
                    column.type = JSON(none_as_null=True)
            target.execute(table.insert(), [dict(row) for row in source.execute(select(table)).mappings()])
            if "id" in table.columns:
                target.execute(select(func.setval(func.pg_get_serial_sequence(table.name, "id"), func.max(table.c.id))))


@pytest.fixture(params=["sqlite", "postgresql"])
def released(request, tmp_path):
    """The settings of the site, as the release left it."""
    (tmp_path / SECRET).write_text(RECORDED["secret"])
    with closing(sqlite3.connect(tmp_path / DATABASE)) as connection:
        connection.executescript(DUMP)
    if request.param == "sqlite":
        return Settings(tmp_path)
    database = request.getfixturevalue("postgres").create("released")
    copy_to_postgresql(Settings(tmp_path).database_url, database)
    (tmp_path / DATABASE).unlink()
    return Settings(tmp_path, database=database)


@pytest.fixture
def site(released):
    migrations.upgrade(released.database_url)
    with opened(released) as site:
        site.app.testing = True
        yield site


def ask(site, email, url):
    return answer(site.client(rows(User, email=email)[0]), url, RECORDED["tokens"][email])


def limited_to(recorded, today):
    """`today` without the fields that have been added since, which break no program."""
    if isinstance(recorded, dict) and isinstance(today, dict):
        return {key: limited_to(recorded[key], value) for key, value in today.items() if key in recorded}
    if isinstance(recorded, list) and isinstance(today, list) and len(recorded) == len(today):
        return list(map(limited_to, recorded, today))
    return today


def assert_as_recorded(recorded, today, what=None):
    assert limited_to(recorded, today) == recorded, what


def test_no_row_is_lost(released):
    engine, schema = create_engine(released.database_url, poolclass=NullPool), MetaData()
    schema.reflect(engine, only=lambda name, _: name != "alembic_version")

    def keys():
        with engine.connect() as connection:
            return {name: set(connection.execute(select(*table.primary_key))) for name, table in schema.tables.items()}

    before = keys()
    migrations.upgrade(released.database_url)
    assert all(before.values())
    assert keys() == before


def everything(url):
    """Each table's columns, and its rows."""
    schema = MetaData()
    with create_engine(url, poolclass=NullPool).connect() as connection:
        schema.reflect(connection)
        return {
            name: (table.columns.keys(), connection.execute(select(table).order_by(*table.primary_key)).all())
            for name, table in schema.tables.items()
        }


def test_an_upgrade_that_fails_late_changes_nothing_and_can_be_tried_again(released):
    def run(statement):
        with create_engine(released.database_url, poolclass=NullPool).begin() as connection:
            connection.exec_driver_sql(statement)

    run("CREATE INDEX uq_job_result ON course (title)")  # takes a name that is needed after the jobs have changed
    before = everything(released.database_url)
    command = [*CLI, "serve", "--port", "0", *options_for(released)]
    result = subprocess.run(command, capture_output=True, text=True, timeout=60, check=False)
    assert (result.returncode, "Traceback" in result.stderr) == (2, False)
    assert "could not be upgraded, and is unchanged" in result.stderr
    assert everything(released.database_url) == before
    run("DROP INDEX uq_job_result")
    migrations.upgrade(released.database_url)


def test_each_submission_has_one_result_which_gives_its_score(site):
    assert len(rows(Job, is_result=True)) == len(rows(Submission))
    assert [each.score for each in rows(Submission)] == [each.result.fraction for each in rows(Submission)]
    assert {each.result.kind for each in rows(Submission)} == {"submission", "recheck"}


def test_erasing_the_course_leaves_none_of_its_work(site):
    practice = [each.id for each in rows(Submission, task_id=None)]
    response = site.client(site.instructor).send("/courses/1/erase", name="Algorithms", keep_accounts="y")
    assert response.status_code == 302
    assert [each.id for each in rows(Submission)] == [each.submission_id for each in rows(Grading)] == practice
    assert (len(practice), rows(Appeal), rows(Comment)) == (2, [], [])


def test_gradebooks_exports_and_reports_are_as_the_release_gave_them(site, monkeypatch):
    monkeypatch.setattr(tokens, "note_use", lambda token: None)  # or asking would change what an export holds
    for email, url, recorded in RECORDED["answers"]:
        assert_as_recorded(recorded, ask(site, email, url), (email, url))


def test_passwords_and_links_still_work(site):
    for email in RECORDED["tokens"]:
        client = site.client()
        assert client.send("/sign-in", email=email, password=RECORDED["password"]).status_code == 302
        assert email in client.get("/account").text
    assert [site.client().get(url).status_code for url in RECORDED["links"]] == [200] * 4


def test_every_report_has_its_page(site):
    staff = site.client(site.instructor)
    for submission in rows(Submission):
        url, report = f"/submissions/{submission.id}", submission.result.report
        for client in [site.client(submission.user), staff] if submission.task else [site.client(submission.user)]:
            page = client.get(url)
            assert page.status_code == 200, url
            if submission.score is not None:
                assert page.text.count('class="score"') == 1, url
                assert f"{report.score:g}" in page.text.partition('class="score"')[2][:40], url
    for job in rows(Job, kind="recheck"):
        assert staff.get(f"/submissions/{job.submission_id}?result={job.id}").status_code == 200
    for job in rows(Job, kind="run"):
        assert site.client(job.user).get(f"/runs/{job.id}").status_code == 200
    verified = rows(Verification, state="done")[0]
    assert "its verification" in staff.get(f"/exercises/total/staff?version={verified.digest}").text


def test_the_pages_of_the_course_open(site):
    urls = [f"/courses/1{page}" for page in ("", "/grades", "/audit", "/reviews", "/roster")]
    urls += [f"/members/{each.id}" for each in rows(Member)] + [f"/regrades/{number}" for number in range(1, 6)]
    for task in rows(Task)[:16]:
        urls += [f"/tasks/{task.id}", f"/tasks/{task.id}/class", f"/assignments/{task.assignment_id}/staff"]
    staff = site.client(site.instructor)
    assert [url for url in dict.fromkeys(urls) if staff.get(url).status_code != 200] == []
    assert "Exercize" in site.client(rows(User, is_admin=True)[0]).get("/admin").text
    assert "# A practice draft" in site.client(rows(User, is_admin=True)[0]).get("/exercises/edit-distance").text


def test_waiting_jobs_are_graded_and_open_regrades_can_be_applied(site):
    sandbox.prepare()
    waiting = [job for job in rows(Job) if job.unfinished]
    assert {job.kind for job in waiting} == {"submission", "recheck", "run", "loading", "verification"}
    jobs.recover(everything=True)
    drain()
    assert [job.id for job in waiting if job.state != "done"] == [86]  # its exercise crashes on it
    for submission_id, email, recorded in RECORDED["waiting"]:
        assert verdict(ask(site, email, f"/api/v1/submissions/{submission_id}")[1]) == recorded
    assert_as_recorded(RECORDED["gradebook"], ask(site, INSTRUCTOR, "/api/v1/courses/1/grades")[1])
    for regrade_id in (4, 5):
        assert site.client(site.instructor).send(f"/regrades/{regrade_id}/apply", may_drop="y").status_code == 302
    assert_as_recorded(RECORDED["regraded_gradebook"], ask(site, INSTRUCTOR, "/api/v1/courses/1/grades")[1])


def test_pinned_versions_grade_new_work_as_the_release_did(site):
    sandbox.prepare()
    student, last_id = rows(Member, name="Student 3")[0], rows(Job)[-1].id
    jobs.recover(everything=True)
    for days, (slug, recorded) in enumerate(RECORDED["new_work"].items()):
        task = db.session.get_one(Task, recorded["task"])
        for source, expected in recorded["work"]:
            submission = site.submit(student, task, source, now() + days * DAY)
            assert submission.id > last_id
            assert verdict(ask(site, INSTRUCTOR, f"/api/v1/submissions/{submission.id}")[1]) == expected, slug


def test_the_upgrade_stops_the_workers_of_the_release(site):
    """They compare their own version with the server's before each job, and write a result only under a lease."""
    assert [each.release for each in rows(Host)] == ["another version"]
    assert [job.lease for job in rows(Job, state="running")] == ["withdrawn"]
