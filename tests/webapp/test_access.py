"""Every route, as every role. A route that is not in the table fails the first test."""

from dataclasses import replace
from io import BytesIO
from types import SimpleNamespace
from zipfile import ZipFile

import pytest
from flask import Response

from tests.webapp.support import DAY, PARTLY, RIGHT, Client, drain, rows
from webapp.accounts import links, tokens
from webapp.app import create_app
from webapp.appeals import replays, reviews
from webapp.assignments import changes
from webapp.database import db
from webapp.grades import marking
from webapp.models import ApiToken, Base, Comment, Extension, Member, now
from webapp.regrades import regrading
from webapp.roster import members
from webapp.submissions import rules
from webapp.submissions.places import Place

INSTRUCTOR = {"instructor"}
STAFF = INSTRUCTOR | {"assistant"}
COURSE = STAFF | {"author", "classmate"}
TEACHERS = INSTRUCTOR | {"other instructor", "administrator"}
SIGNED_IN = COURSE | TEACHERS | {"dropped", "waiting", "outsider"}
ANYONE = SIGNED_IN | {"anonymous"}

# Who gets through. The rows in the address are the author's, in the course; `slug` is a private exercise.
ALLOWED = {
    "static": ANYONE,
    "healthz": ANYONE,
    "report_stylesheet": ANYONE,
    "accounts.sign_in": ANYONE,
    "accounts.link": ANYONE,
    "accounts.sign_out": SIGNED_IN,
    "accounts.account": SIGNED_IN,
    "accounts.api_tokens": SIGNED_IN,
    "accounts.revoke_token": {"author"},
    "admin.index": {"administrator"},
    "admin.invite_instructor": {"administrator"},
    "admin.reset": {"administrator"},
    "api.description": ANYONE,
    "api.exercises": SIGNED_IN,
    "api.exercise": COURSE | TEACHERS,
    "api.practise": COURSE | TEACHERS,
    "api.courses": SIGNED_IN,
    "api.grades": STAFF,
    "api.task": COURSE,
    "api.submit": COURSE,
    "api.submission": STAFF | {"author"},
    "appeals.queue": STAFF,
    "appeals.ask": {"author"},
    "appeals.answer": STAFF,
    "appeals.replay": STAFF,
    "assignments.show": COURSE,
    "assignments.manage": STAFF,
    "assignments.create": INSTRUCTOR,
    "assignments.edit": INSTRUCTOR,
    "assignments.delete": INSTRUCTOR,
    "assignments.extensions": STAFF,
    "assignments.revoke": STAFF,
    "catalogue.index": SIGNED_IN,
    "catalogue.lesson": COURSE | TEACHERS,
    "catalogue.inspect": STAFF | TEACHERS,
    "catalogue.verify": STAFF | TEACHERS,
    "copying.ranking": STAFF,
    "copying.pair": STAFF,
    "copying.bundle": STAFF,
    "courses.home": SIGNED_IN,
    "courses.create": TEACHERS,
    "courses.show": COURSE,
    "courses.settings": INSTRUCTOR,
    "courses.copy": INSTRUCTOR,
    "courses.archive": INSTRUCTOR,
    "courses.retry_faults": STAFF,
    "grades.gradebook": STAFF,
    "grades.export": STAFF,
    "grades.override": STAFF,
    "grades.class_view": STAFF,
    "grades.audit": STAFF,
    "joining.join": ANYONE,
    "joining.accept": ANYONE,
    "privacy.export_own": SIGNED_IN,
    "privacy.export_account": {"administrator"},
    "privacy.export_member": INSTRUCTOR,
    "privacy.erase_account": {"administrator"},
    "privacy.erase_member": INSTRUCTOR,
    "privacy.erase_course": INSTRUCTOR,
    "privacy.rewrite": {"administrator"},
    "regrades.adopt": INSTRUCTOR,
    "regrades.start": INSTRUCTOR,
    "regrades.show": INSTRUCTOR,
    "regrades.apply": INSTRUCTOR,
    "regrades.discard": INSTRUCTOR,
    "roster.index": STAFF,
    "roster.import_": INSTRUCTOR,
    "roster.invitations": INSTRUCTOR,
    "roster.add": INSTRUCTOR,
    "roster.replace_link": INSTRUCTOR,
    "roster.member": STAFF,
    "roster.match": STAFF,
    "roster.drop": INSTRUCTOR,
    "roster.reinvite": INSTRUCTOR,
    "roster.reset": STAFF,
    "submissions.mine": SIGNED_IN,
    "submissions.show": STAFF | {"author"},
    "submissions.result": STAFF | {"author"},
    "submissions.comment": STAFF,
    "submissions.delete_comment": STAFF,
    "workspace.run_result": {"author"},
    **{f"workspace.{action} task_id": COURSE for action in ("show", "save", "upload", "run", "submit")},
    **{f"workspace.{action} slug": COURSE | TEACHERS for action in ("show", "save", "upload", "run", "submit")},
}


def name_of(rule):
    """The endpoint or, where two routes share one, also the argument that tells them apart."""
    return rule.endpoint if rule.endpoint in ALLOWED else " ".join([rule.endpoint, *sorted(rule.arguments)])


@pytest.fixture
def world(site):
    people = {
        "anonymous": None,
        "instructor": site.instructor,
        "assistant": site.enrol("Assistant 1", "assistant"),
        "author": site.enrol("Student 1"),
        "classmate": site.enrol("Student 2"),
        "dropped": site.enrol("Assistant 2", "assistant", status="dropped"),
        "waiting": site.enrol("Student 3", status="waiting"),
        "other instructor": (other := site.new_course("Other", "Instructor 2"))[1],
        "outsider": site.enrol("Student 4", course=other[0]),
        "administrator": site.user("Administrator", is_admin=True, creates_courses=True),
    }
    author, staff, task = people["author"], site.instructor.user, site.assign()
    site.assign(title="A surprise", opens_at=now() + DAY / 2)
    submission = site.submit(author, task, PARTLY + "# the author's own words\n")
    run = rules.run(Place.for_task(author.user, task, author), submission.source)
    marking.comment(submission, people["assistant"].user, 1, "Look again.")
    changes.extend(task.assignment, staff, [author.id], extra_attempts=1)
    regrade = regrading.start(task, staff)
    replays.start(submission)
    appeal = reviews.ask(submission, author.user, "In my own words, it is right.")
    drain()
    bearers = {role: tokens.issue(getattr(who, "user", who), role) for role, who in people.items() if who}
    ids = {
        "appeal_id": appeal.id,
        "assignment_id": task.assignment_id,
        "code": site.course.join_code,
        "comment_id": rows(Comment)[0].id,
        "course_id": site.course.id,
        "extension_id": rows(Extension)[0].id,
        "filename": "site.css",
        "member_id": author.id,
        "name": "grades.csv",
        "regrade_id": regrade.id,
        "run_id": run.id,
        "slug": "total",
        "submission_id": submission.id,
        "task_id": task.id,
        "token_id": rows(ApiToken, name="author")[0].id,
        "user_id": author.user_id,
    }
    secrets = {
        "accounts.link": links.issue("instructor"),
        "joining.accept": members.invite(site.course, "Student 5", "student5@example.org", "student").invitation,
    }
    return SimpleNamespace(people=people, ids=ids, secrets=secrets, seed=submission.result.seed, bearers=bearers)


def visit(client, method, url, bearer):
    db.session.commit()  # on PostgreSQL, the test's open transaction would hold up the rewriting of files
    if url.startswith("/api/"):
        headers = {"Authorization": f"Bearer {bearer}"} if bearer else {}
        return client.open(url, method=method, headers=headers, json={"source": RIGHT} if method == "POST" else None)
    return client.get(url) if method == "GET" else client.send(url, source=RIGHT)


def text_of(response):
    if response.mimetype != "application/zip":
        return response.text
    with ZipFile(BytesIO(response.data)) as archive:
        return "".join(archive.read(name).decode() for name in archive.namelist())


def requests_of(app, world):
    urls = app.url_map.bind("localhost")
    for rule in app.url_map.iter_rules():
        values = world.ids | {"secret": world.secrets.get(rule.endpoint)}
        for method in rule.methods - {"HEAD", "OPTIONS"}:
            yield rule, method, urls.build(rule.endpoint, {key: values[key] for key in rule.arguments}, method)


def dump():
    return {
        table: [dict(row) for row in db.session.execute(table.select()).mappings()]
        for table in Base.metadata.sorted_tables
    }


def test_every_route_declares_who_may_reach_it(app):
    assert {name_of(rule) for rule in app.url_map.iter_rules()} == ALLOWED.keys()


@pytest.mark.parametrize("role", sorted(ANYONE))
def test_every_route_as(role, site, world):
    client, bearer = site.client(world.people[role]), world.bearers.get(role)
    visit(client, "GET", "/api/v1/courses", bearer)  # a token's first use is noted
    before = dump()
    refused = [each for each in requests_of(site.app, world) if role not in ALLOWED[name_of(each[0])]]
    for _, method, url in refused:
        response = visit(client, method, url, bearer)
        if role == "anonymous" and url.startswith("/api/"):
            assert response.status_code == 401, (method, url)
        elif role == "anonymous":
            assert response.location.startswith("/sign-in"), (method, url)
        else:
            assert response.status_code in (403, 404), (method, url)
    assert dump() == before

    for rule, method, url in requests_of(site.app, world):
        if role in ALLOWED[name_of(rule)]:
            response = visit(client, method, url, bearer)
            if method == "GET" and response.location:
                response = client.get(response.location)
            expected = {200, 302, 409, 422} if method == "POST" else {503} if url == "/healthz" else {200}
            assert response.status_code in expected, (method, url)
            assert rule.endpoint == "accounts.sign_out" or not (response.location or "").startswith("/sign-in")
            secrets = [] if role in STAFF else [str(world.seed), "A surprise"]
            secrets += [] if role in STAFF | TEACHERS else ["the model solution", "reversed(numbers)"]
            secrets += [] if role in STAFF | {"author"} else ["own words", "Look again."]
            if rule.endpoint == "privacy.export_account":  # the administrator hands it to the author
                secrets = [str(world.seed), "A surprise", "the model solution"]
            assert not [secret for secret in secrets if secret in text_of(response)], (method, url)
            if "Set-Cookie" in response.headers:
                client = site.client(world.people[role])
            if method == "POST":
                restore(before)


def restore(tables):
    for table in reversed(tables):
        db.session.execute(table.delete())
    for table, content in tables.items():
        if content:
            db.session.execute(table.insert(), content)
    db.session.commit()


def test_no_post_is_taken_without_a_csrf_token(site, world):
    site.instructor.user.is_admin = True
    db.session.commit()
    client, before = site.client(site.instructor), dump()
    posts = [url for _, method, url in requests_of(site.app, world) if method == "POST"]
    assert {client.post(url).status_code for url in posts if not url.startswith("/api/")} == {400}
    assert {client.post(url, json={"source": RIGHT}).status_code for url in posts if url.startswith("/api/")} == {401}
    assert dump() == before


@pytest.mark.parametrize("role", ["instructor", "author", "outsider"])
def test_an_archived_course_is_read_as_before_and_refuses_every_write(role, site, world):
    """Whatever route is added, it is taken for a write to the course unless it is listed here."""
    elsewhere = ("accounts.", "admin.", "catalogue.", "courses.create", "api.practise", "privacy.")
    still_allowed = ("courses.copy", "courses.archive", *elsewhere)
    client, bearer = site.client(world.people[role]), world.bearers[role]
    site.client(site.instructor).send(f"/courses/{site.course.id}/archive")
    visit(client, "GET", "/api/v1/courses", bearer)
    before = dump()
    for rule, method, url in requests_of(site.app, world):
        if role not in ALLOWED[name_of(rule)] or "slug" in rule.arguments or url == "/healthz":
            continue
        if method == "GET" and not rule.endpoint.startswith("joining."):
            assert visit(client, method, url, bearer).status_code in (200, 302), url
        elif not rule.endpoint.startswith(still_allowed):
            response = visit(client, method, url, bearer)
            assert (response.status_code, "is archived" in response.text) == (409, True), url
    assert dump() == before


def test_an_unreleased_assignment_does_not_exist_for_students(site):
    student, task = site.enrol(), site.assign(opens_at=now() + DAY / 2)
    client = site.client(student)
    for url in (f"/assignments/{task.assignment_id}", f"/tasks/{task.id}", "/exercises/total"):
        assert client.get(url).status_code == 404
    assert client.send(f"/tasks/{task.id}/submit", source=RIGHT).status_code == 404
    assert "Total" not in client.get("/exercises").text
    assert "Warming up" not in client.get("/exercises").text
    assert "Preview as a student" in site.client(site.instructor).get(f"/tasks/{task.id}").text


def test_being_staff_elsewhere_does_not_open_the_solutions_to_ones_own_homework(site):
    student, _ = site.enrol(), site.assign()
    other, _ = site.new_course("Other", "Instructor 2")
    site.enrol(role="assistant", course=other, user=student.user)
    site.assign(course=other)
    assert site.client(student).get("/exercises/total/staff").status_code == 404


def test_rows_of_two_courses_cannot_be_mixed(site):
    other, theirs = site.new_course("Other", "Instructor 2")
    site.enrol("Instructor 1", "instructor", other, user=site.instructor.user)
    stranger, task = site.enrol("Student 9", course=other), site.assign()
    free = members.invite(other, "Student 8", "student8@example.org", "student")
    waiting, client = site.enrol(status="waiting"), site.client(site.instructor)
    assert client.send(f"/tasks/{task.id}/members/{stranger.id}/override", points="1", reason="x").status_code == 404
    assert (
        client.send(
            f"/assignments/{task.assignment_id}/extensions", who="some", members=theirs.id, excused="y"
        ).status_code
        == 422
    )
    assert client.send(f"/members/{waiting.id}/match", member=free.id).status_code == 409
    assert rows(Member, id=free.id)[0].user_id is None


def test_headers_and_cookies(site):
    response = site.client().get("/sign-in")
    policy = response.headers["Content-Security-Policy"]
    assert "default-src 'none'" in policy
    assert "unsafe" not in policy
    assert "HttpOnly" in response.headers["Set-Cookie"]
    assert "SameSite=Lax" in response.headers["Set-Cookie"]
    assert response.headers["Cache-Control"] == "no-store"


def test_behind_tls_the_cookie_is_secure(site):
    settings = replace(site.app.config["SETTINGS"], url="https://algomark.example.org")
    headers = Client(create_app(settings), Response).get("/sign-in").headers
    assert headers["Set-Cookie"].startswith("__Host-")
    assert "; Secure" in headers["Set-Cookie"]
    assert "Strict-Transport-Security" in headers


def test_numbers_too_large_for_the_database_are_not_found(site):
    client, huge = site.client(site.instructor), 10**30
    assert client.get(f"/tasks/{huge}").status_code == 404
    assert client.get(f"/courses/{site.course.id}/audit?member={huge}").status_code == 404
    assert client.get(f"/submissions?before={huge}").status_code == 200
