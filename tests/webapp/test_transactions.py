"""A request is stored whole or not at all. The failures here come from the database itself, through triggers."""

import ast
from pathlib import Path

import pytest
from flask import before_render_template
from sqlalchemy import event, text

import webapp
from tests.webapp.support import PASSWORD, RIGHT, rows
from webapp.accounts import tokens
from webapp.database import after_commit, db
from webapp.models import Assignment, AuditEntry, Course, Draft, Job, Member, Submission, User
from webapp.queue import jobs
from webapp.transactions import transaction


@pytest.fixture
def refuse(site):
    """Make the database refuse a new row of `table`: at once, or only at the commit."""

    def install(table, condition="TRUE", *, at_commit=False):
        timing = "DEFERRABLE INITIALLY DEFERRED" if at_commit else ""
        action = "INSERT INTO trap VALUES (-1);"
        statements = [f"CREATE TABLE trap (course_id INTEGER REFERENCES course (id) {timing})"]
        trigger = f"CREATE TRIGGER trap AFTER INSERT ON {table} FOR EACH ROW WHEN ({condition})"
        if db.engine.dialect.name == "sqlite":
            statements += [f"{trigger} BEGIN {action} END"]
        else:
            statements += [
                f"CREATE FUNCTION trap() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN {action} RETURN NEW; END'"
            ]
            statements += [f"{trigger} EXECUTE FUNCTION trap()"]
        with transaction():
            for statement in statements:
                db.session.execute(text(statement))

    return install


def test_only_one_module_commits_or_rolls_back():
    ends = {"commit", "rollback", "begin", "begin_nested"}
    root = Path(webapp.__file__).parent
    assert {
        path.relative_to(root).as_posix()
        for path in root.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.Attribute) and node.attr in ends
    } == {"transactions.py"}


@pytest.mark.parametrize(("at_commit", "status"), [(False, 500), (True, 503)])
def test_a_course_copy_that_fails_leaves_nothing(site, refuse, monkeypatch, at_commit, status):
    monkeypatch.setitem(site.app.config, "PROPAGATE_EXCEPTIONS", False)
    site.assign(title="First"), site.assign(title="Second")
    before = [rows(model) for model in (Course, Member, Assignment, AuditEntry)]
    refuse("assignment", "NEW.title = 'Second'", at_commit=at_commit)
    staff = site.client(site.instructor)
    response = staff.send(f"/courses/{site.course.id}/copy", title="Again", first_deadline="2030-01-01")
    assert response.status_code == status
    assert [rows(model) for model in (Course, Member, Assignment, AuditEntry)] == before
    assert "This is the copy" not in response.text + staff.get("/").text


def test_a_submission_whose_commit_fails_is_not_acknowledged_and_wakes_no_worker(site, refuse):
    student, task = site.enrol(), site.assign()
    client, bearer = site.client(student), {"Authorization": f"Bearer {tokens.issue(student.user, 'CI')}"}
    refuse("job", at_commit=True)
    jobs.arrivals.clear()
    for response in (
        client.send(f"/tasks/{task.id}/submit", source=RIGHT),
        client.send(f"/tasks/{task.id}/submit", {"HX-Request": "true"}, source=RIGHT),
        client.post(f"/api/v1/tasks/{task.id}/submissions", json={"source": RIGHT}, headers=bearer),
    ):
        assert (response.status_code, "was not stored" in response.text) == (503, True)
        assert "Content-Security-Policy" in response.headers
    assert (rows(Submission), rows(Draft), rows(Job, state="waiting"), jobs.arrivals.is_set()) == ([], [], [], False)


def test_an_account_whose_commit_fails_is_not_signed_in(site, refuse):
    refuse("member", at_commit=True)
    client = site.client()
    response = client.send(
        f"/join/{site.course.join_code}", name="Student 7", email="s7@example.org", password=PASSWORD
    )
    assert (response.status_code, "Student 7" in response.text, rows(User, name="Student 7")) == (503, False, [])
    with client.session_transaction() as cookie:
        assert "_user_id" not in cookie


def test_a_refusal_on_a_form_undoes_what_came_before_it(site):
    task = site.assign()
    site.submit(site.enrol(), task, RIGHT)
    form = {"title": "Renamed", "opens_at": "2027-01-01T09:00", "due_at": "2027-04-01T17:00", "late_penalty": "10"}
    form |= {"counting": "best", "feedback": "full"}
    form |= {"exercise-edit-distance-chosen": "y", "exercise-edit-distance-points": "5"}
    response = site.client(site.instructor).send(f"/assignments/{task.assignment_id}/edit", **form)
    assert (response.status_code, "has grades" in response.text, "Edit Homework" in response.text) == (422, True, True)
    assert [(each.title, each.tasks) for each in rows(Assignment)] == [("Homework", [task])]


def test_a_request_commits_once_and_only_then_wakes_the_workers(site):
    student, task = site.enrol(), site.assign()
    client, url = site.client(student), f"/api/v1/tasks/{task.id}/submissions"
    bearer = {"Authorization": f"Bearer {tokens.issue(student.user, 'CI')}"}
    client.get("/api/v1/courses", headers=bearer)  # which notes the token's use, in a transaction of its own
    jobs.arrivals.clear()
    woken_at_commits = []

    def note(_connection):
        woken_at_commits.append(jobs.arrivals.is_set())

    event.listen(db.engine, "commit", note)
    response = client.post(url, json={"source": RIGHT}, headers=bearer)
    event.remove(db.engine, "commit", note)
    assert (response.status_code, woken_at_commits, jobs.arrivals.is_set()) == (200, [False], True)


@pytest.mark.parametrize("action", ["run", "submit"])
def test_the_editor_gets_its_answer_from_outside_the_lock(site, action):
    """On SQLite, every other writer would wait while the page is made."""
    client, task, committed = site.client(site.enrol()), site.assign(), []
    jobs.arrivals.clear()
    with before_render_template.connected_to(lambda *_, **__: committed.append(jobs.arrivals.is_set()), site.app):
        response = client.send(f"/tasks/{task.id}/{action}", {"HX-Request": "true"}, source=RIGHT)
    assert (response.status_code, "hx-get" in response.text, committed[-1]) == (200, True, True)


def test_a_block_has_one_owner_and_its_failure_drops_what_was_to_follow(site):
    done = []
    with pytest.raises(RuntimeError, match="halfway"), transaction():
        site.course.title = "Renamed"
        after_commit(lambda: done.append("too soon"))
        jobs.claim()
    assert ([each.title for each in rows(Course)], done) == (["Algorithms"], [])
