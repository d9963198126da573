import json
from io import BytesIO
from types import SimpleNamespace
from zipfile import ZipFile

import pytest

from tests.webapp.support import DAY, PARTLY, RIGHT, commit, drain, rows
from webapp.accounts import links, tokens
from webapp.appeals import replays, reviews
from webapp.assignments import changes
from webapp.database import db
from webapp.grades import marking
from webapp.grades.gradebook import Gradebook
from webapp.models import Appeal, AuditEntry, Base, Comment, Course, Job, Member, Submission, User, now
from webapp.privacy.scrub import scrub
from webapp.queue import jobs
from webapp.queue.work import perform
from webapp.regrades import regrading
from webapp.roster import members
from webapp.submissions import rules
from webapp.submissions.places import Place

NAME = "Student Xqzvw"
CODE = "def total(numbers):\n    print('xqzvw printed')\n    return xqzvw_code\n" + "# xqzvw, over many pages\n" * 900


@pytest.fixture
def term(site):
    """One student has "xqzvw" in all that is theirs, and has left a trace in every table that can hold one."""
    staff, task = site.instructor.user, site.assign(feedback="verdicts")
    student, other = site.enrol(NAME, student_id="xqzvw-1234"), site.enrol("Student 2")
    submission, theirs = site.submit(student, task, CODE), site.submit(other, task, PARTLY)
    place, practice = Place.for_task(student.user, task, student), Place(student.user_id, task.version)
    for number in range(3):
        rules.save_draft(place, f"{CODE}# draft {number}")
    rules.run(place, CODE, "total(['xqzvw snippet'])")
    rules.submit(practice, f"{CODE}# practice")
    tokens.issue(student.user, "xqzvw's laptop")
    links.staff_reset(student)
    marking.comment(submission, staff, 3, "What is xqzvw_code?")
    marking.comment(theirs, staff, 1, f"This looks like {NAME.upper()}'s; ask {student.email}.")
    marking.override(task, other, staff, 70, f"Worked with {NAME}")
    changes.extend(task.assignment, staff, [student.id], extra_attempts=1, reason="xqzvw was ill")
    reviews.answer(reviews.ask(submission, student.user, "xqzvw asks"), staff, "xqzvw is answered", 5)
    reviews.answer(reviews.ask(theirs, other.user, f"{NAME} got more"), staff, "xqzvw-1234 did not", None)
    regrade = regrading.start(task, staff)
    drain()
    regrading.apply(regrade, staff, may_drop=True)
    replays.start(submission)
    drain()
    administrator = site.client(site.user("Administrator", is_admin=True))
    return SimpleNamespace(
        task=task, student=student, other=other, administrator=administrator, seed=submission.result.seed
    )


def traces(site):
    """The tables, and the files of the data folder, in which the student can still be found."""
    db.session.commit()
    tables = [
        t.name
        for t in Base.metadata.sorted_tables
        if "xqzvw" in str([*map(tuple, db.session.execute(t.select()))]).lower()
    ]
    files = [path for path in site.app.config["SETTINGS"].data.rglob("*") if path.is_file()]
    return tables + [path.name for path in files if b"xqzvw" in path.read_bytes().lower()]


def confirm(client, url, **fields):
    db.session.commit()  # on PostgreSQL, the test's open transaction would hold up the rewriting
    return client.send(url, **fields)


def marks(course_id):
    commit()
    return {row.member.name: row.marks for row in Gradebook.of(course_id).rows}


@pytest.mark.parametrize("by", ["administrator", "instructor"])
def test_an_erased_person_is_nowhere_and_other_grades_are_unchanged(site, term, by, caplog):
    client, url = site.client(site.instructor), f"/members/{term.student.id}/erase"
    if by == "administrator":
        client, url = term.administrator, f"/admin/accounts/{term.student.user_id}/erase"
        members.invite(site.new_course("Other", "Instructor 2")[0], NAME, term.student.email, "student")
    course_id, events = site.course.id, [(each.action, each.before, each.after) for each in rows(AuditEntry)]
    page = client.get(url).text
    assert all(words in page for words in ("1 account", "2 submissions", "2 drafts", "1 request for a review"))
    assert confirm(client, url, name="Student 2").status_code == 422
    assert {"account", "member", "submission", "job", "draft", "comment", "appeal", "audit_entry", "override"} < {
        *traces(site)
    }
    assert marks(course_id) == {NAME: [5], "Student 2": [70]}

    assert "Erased." in client.get(confirm(client, url, name=NAME.lower()).location).text
    assert traces(site) == []
    assert "xqzvw" not in caplog.text.lower()
    assert marks(course_id) == {"Student 2": [70]}
    log = rows(AuditEntry, course_id=course_id)
    assert [(each.action, each.before, each.after) for each in log] == [*events, ("Person erased", None, None)]
    assert [each.text for each in rows(Comment)] == ["This looks like [erased]'s; ask [erased]."]
    assert site.client(site.instructor).get(f"/courses/{course_id}/audit").status_code == 200


def test_an_erased_course_leaves_nothing_and_spares_the_others(site, term):
    other, _ = site.new_course("Other", "Instructor 2")
    site.submit(site.enrol("Student 2", course=other, user=term.other.user), site.assign(course=other), RIGHT)
    site.course.title = "Xqzvw studies"
    db.session.commit()
    staff, course_id = site.client(site.instructor), site.course.id
    staff.send(f"/courses/{course_id}/archive")
    assert confirm(staff, f"/courses/{course_id}/erase", name="Xqzvw studies").status_code == 302
    assert traces(site) == []
    assert (rows(Course), marks(other.id)) == ([other], {"Student 2": [100]})
    assert {each.name for each in rows(User)} == {"Instructor 1", "Instructor 2", "Student 2", "Administrator"}
    assert rows(AuditEntry, course_id=course_id) == rows(Appeal) == []


@pytest.mark.parametrize("why", ["asked to keep it", "in another course"])
def test_an_instructor_reaches_no_further_than_the_course(site, term, why):
    user = term.student.user
    if why == "in another course":
        site.enrol(NAME, course=site.new_course("Other", "Instructor 2")[0], user=user)
    keep = {"keep_accounts": "y"} if why == "asked to keep it" else {}
    confirm(site.client(site.instructor), f"/members/{term.student.id}/erase", name=NAME, **keep)
    assert rows(User, id=user.id) == [user]
    [practice] = rows(Submission, user_id=user.id)
    assert (practice.source[-10:], rows(Job, user_id=user.id)) == ("# practice", [practice.result])


def test_erased_staff_leave_their_decisions_standing(site):
    student, task, assistant = site.enrol(), site.assign(), site.enrol("Assistant Xqzvw", "assistant")
    submission = site.submit(student, task, PARTLY)
    marking.comment(submission, assistant.user, 1, "Look again. Assistant Xqzvw")
    reviews.answer(reviews.ask(submission, student.user, "Why?"), assistant.user, "Fair enough.", 90)
    administrator = site.user("Administrator", is_admin=True)
    client = site.client(administrator)
    for user, words in [(administrator, "yourself"), (site.instructor.user, "only instructor of Algorithms")]:
        assert words in confirm(client, f"/admin/accounts/{user.id}/erase", name=user.name).text
    confirm(client, f"/admin/accounts/{assistant.user_id}/erase", name="Assistant Xqzvw")
    assert (traces(site), site.points(student, task)) == ([], 90)
    assert "Staff answered" in site.client(student).get(f"/submissions/{submission.id}").text


def test_a_namesake_and_a_longer_name_are_not_blanked(site):
    task, first, longer = site.assign(), site.enrol(), site.enrol("Student 12")
    namesake = site.enrol("Student 12", user=site.user("Namesake"))
    marking.override(task, longer, site.instructor.user, 1, "Student 12 helped Student 1")
    staff = site.client(site.instructor)
    for member in (first, namesake):
        confirm(staff, f"/members/{member.id}/erase", name=member.name)
    assert "Student 12 helped [erased]" in staff.get(f"/members/{longer.id}").text
    assert len(rows(Member)) == 2


def test_a_grade_under_way_comes_to_nothing(site):
    student, task = site.enrol(NAME), site.assign()
    site.submit(student, task, CODE, graded=False)
    claim = jobs.claim()
    confirm(site.client(site.instructor), f"/members/{student.id}/erase", name=NAME)
    db.session.expunge_all()
    perform(claim)
    assert (traces(site), rows(Submission)) == ([], [])


def test_rewriting_is_what_clears_the_files(site, term):
    if db.engine.dialect.name != "sqlite":
        pytest.skip("PostgreSQL's files are not in the data folder")
    for table in reversed(Base.metadata.sorted_tables):
        db.session.execute(table.delete())
    assert traces(site) != []
    assert (scrub(), traces(site)) == (True, [])


def test_an_export_has_what_is_held_and_withholds_what_the_pages_do(site, term):
    site.assign(title="A surprise", opens_at=now() + DAY / 2)

    def download(client, url):
        with ZipFile(BytesIO(client.get(url).data)) as archive:
            return {name: archive.read(name).decode() for name in archive.namelist()}

    own = download(site.client(term.student), "/account/export")
    whole = download(term.administrator, f"/admin/accounts/{term.student.user_id}/export")
    in_course = download(site.client(site.instructor), f"/members/{term.student.id}/export")
    data = json.loads(own["data.json"])
    graded = data["submissions"][0]
    assert (own[graded["file"]], graded["reviews"][0]["points"], graded["report"]["score"]) == (CODE, 5, 0)
    assert "xqzvw printed" not in json.dumps(graded)
    assert data["courses"][0]["assignments"][0]["points"] == 5
    expected = [NAME, "xqzvw-1234", "laptop", "snippet", "What is xqzvw_code?", "# practice", term.student.email]
    assert all(words in "".join(own.values()) for words in expected)
    assert ["was ill" in each["data.json"] for each in (own, whole, in_course)] == [False, True, True]
    assert not [words for words in ("laptop", "# practice") if words in "".join(in_course.values())]
    for each in (own, whole, in_course):
        secrets = ("Student 2", "A surprise", str(term.seed), "argon2", "abs")
        assert not [secret for secret in secrets if secret in "".join(each.values())]
