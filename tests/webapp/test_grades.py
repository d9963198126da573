import csv
import io
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given
from hypothesis import strategies as st
from openpyxl import load_workbook
from sqlalchemy import event

from tests.webapp.support import DAY, PARTLY, RIGHT, WRONG, rows, variant
from webapp.assignments import changes
from webapp.database import db
from webapp.errors import Refused
from webapp.grades import marking
from webapp.grades.insight import insight
from webapp.models import Assignment, AuditEntry, Course, Extension, now
from webapp.scoring.standing import standing_of
from webapp.scoring.terms import terms_of

LONDON = ZoneInfo("Europe/London")


def london(text):
    return datetime.fromisoformat(text).replace(tzinfo=LONDON).astimezone(UTC)


def terms(due_at, extension=None, counting="best"):
    times = {"opens_at": due_at - DAY, "due_at": due_at, "closes_at": due_at + 5 * DAY}
    assignment = Assignment(course=Course(timezone="Europe/London"), late_penalty=30, counting=counting, **times)
    return terms_of(assignment, [Extension(due_at=extension, extra_attempts=0)])


def exported(site, name):
    data = site.client(site.instructor).get(f"/courses/{site.course.id}/grades/{name}").data
    return (
        load_workbook(io.BytesIO(data)).active
        if name.endswith("xlsx")
        else list(csv.reader(io.StringIO(data.decode("utf-8-sig"))))
    )


@pytest.mark.parametrize(
    ("due", "received", "days"),
    [
        ("2026-06-01 23:59", "2026-06-01 23:59:59", 0),
        ("2026-06-01 23:59", "2026-06-02 00:00:00", 1),
        ("2026-06-01 23:59", "2026-06-02 23:59:59", 1),
        ("2026-06-01 23:59", "2026-06-03 00:00:00", 2),
        ("2026-10-24 17:00", "2026-10-25 17:00:00", 1),  # 25 hours
        ("2026-03-28 17:00", "2026-03-29 17:01:00", 2),  # just over 23
    ],
)
def test_late_days_follow_the_courses_clocks(due, received, days):
    assert terms(london(due)).days_late(london(received)) == days


def test_the_closing_time_moves_with_an_extension_and_keeps_its_hour():
    assert terms(london("2026-10-01 17:00"), london("2026-10-23 17:00")).closes_at == london("2026-10-28 17:00")


@given(st.lists(st.tuples(st.integers(-100, 9000), st.floats(0, 1)), max_size=6), st.integers(0, 9000))
def test_when_the_best_counts_neither_an_attempt_nor_an_extension_costs_points(work, extra):
    due = london("2026-10-23 17:00")
    attempts = [(due + timedelta(minutes=late), number, score) for number, (late, score) in enumerate(work)]

    def points(attempts, extension=None):
        return standing_of(attempts, terms(due, extension), 50, None).points or 0

    assert 0 <= points(attempts[1:]) <= points(attempts) <= points(attempts, due + timedelta(minutes=extra)) <= 50


@pytest.mark.parametrize(("counting", "points"), [("best", 16), ("latest", 9.6)])
def test_weights_penalties_and_what_counts(site, counting, points):
    student, task = site.enrol(), site.assign(points=20, due_at=now() - 1.5 * DAY, counting=counting)
    site.submit(student, task, PARTLY, at=now() - 2 * DAY)
    site.submit(student, task, RIGHT)
    site.submit(student, task, PARTLY)
    assert site.points(student, task) == points


def test_every_change_to_a_grade_is_logged_with_its_cause(site):
    student, staff, task = site.enrol(), site.instructor.user, site.assign(due_at=now() - 1.5 * DAY)
    assignment = task.assignment
    site.submit(student, task, RIGHT)
    changes.extend(assignment, staff, None, due_at=now() - DAY / 2)
    changes.extend(assignment, staff, [student.id], due_at=now() + DAY)
    changes.revoke(assignment, staff, rows(Extension, member_id=student.id)[0])
    changes.edit(assignment, staff, {"late_penalty": 50}, {task.version: 10})
    marking.override(task, student, staff, 0, "Copied")
    marking.override(task, student, staff, None, "Not copied")
    assert [(each.action, each.before, each.after) for each in rows(AuditEntry) if each.before != each.after] == [
        ("Graded", None, 80),
        ("Extension for the whole course", 80, 90),
        ("Extension", 90, 100),
        ("Extension withdrawn", 100, 90),
        ("Assignment edited", 90, 5),
        ("Override", 5, 0),
        ("Override withdrawn", 0, 5),
    ]


def test_exports_keep_zero_apart_from_missing_and_excused(site):
    task, staff = site.assign(), site.instructor.user
    zero, overridden, _, excused = (site.enrol(f"Student {n}", student_id=f"00{n}") for n in (1, 2, 3, 4))
    site.enrol("Student 5", email="", login_id="s5", canvas_id="77")
    site.enrol("Student 6", status="dropped")
    for member, source in [(zero, WRONG), (overridden, RIGHT), (excused, RIGHT), (site.instructor, RIGHT)]:
        site.submit(member, task, source)
    site.client(site.instructor).send(f"/tasks/{task.id}/members/{overridden.id}/override", points="0", reason="Copied")
    changes.extend(task.assignment, staff, [excused.id], excused=True)
    assert [row[4:] for row in exported(site, "grades.csv")] == [
        ["Homework", "Total", "Possible"],
        *[["0", "0", "100"]] * 2,
        ["", "0", "100"],
        ["EX", "0", "0"],
        ["", "0", "100"],
    ]
    sheet = exported(site, "grades.xlsx")
    assert [cell.value for cell in sheet["E"]] == ["Homework", 0, 0, None, "EX", None]
    assert sheet["C2"].value == "001"
    canvas = exported(site, "canvas.csv")
    assert canvas[:3] == [
        ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", "Homework"],
        ["Points Possible", "", "", "", "", "100"],
        ["Student 1", "", "001", "student1@example.org", "", "0"],
    ]
    assert canvas[-1] == ["Student 5", "77", "", "s5", "", ""]
    assert exported(site, "moodle.csv") == [
        ["email", "Homework"],
        *([f"student{n}@example.org", mark] for n, mark in enumerate(["0", "0", "", ""], 1)),
    ]


def test_users_text_stays_text_in_pages_and_spreadsheets(site):
    name, task, client = '=HYPERLINK("<script>")', site.assign(title="+<script>"), site.client(site.instructor)
    student = site.enrol(name, user=site.user("Student 1"))
    submission = site.submit(student, task, RIGHT + "# <script>\n")
    client.send(f"/submissions/{submission.id}/comments", line=3, text="<script>\0")
    assert exported(site, "grades.csv")[1][0] == f"'{name}"
    assert [(cell.value, cell.data_type) for cell in exported(site, "grades.xlsx")["A"]][1] == (name, "s")
    course = f"/courses/{site.course.id}"
    for url in (course, f"{course}/grades", f"{course}/audit", f"{course}/roster", f"/submissions/{submission.id}"):
        page = client.get(url).text
        assert "<script>" not in page
        assert "&lt;script&gt;" in page


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"due_at": "2027-03-28T01:30"}, "clocks skip"),
        ({"closes_at": "2027-02-01T00:00"}, "due before it closes"),
        ({"due_at": "9999-12-31T23:59"}, "Check the year"),
        ({"late_penalty": "nan"}, "not a number"),
        ({"attempt_limit": "0"}, "between 1 and"),
        ({"exercise-total-points": "-1"}, "from 0 to"),
        ({"exercise-total-chosen": ""}, "at least one exercise"),
    ],
)
def test_a_bad_assignment_is_refused_with_its_cause(site, change, words):
    form = {"title": "Homework", "opens_at": "2027-01-01T09:00", "due_at": "2027-04-01T17:00", "late_penalty": "10"}
    form |= {"counting": "best", "feedback": "full", "exercise-total-chosen": "y", "exercise-total-points": "5"}
    client, url = site.client(site.instructor), f"/courses/{site.course.id}/assignments/new"
    assert words in client.send(url, **form | change).text
    client.send(url, **form)
    assert [(each.due_at, each.closes_at) for each in rows(Assignment)] == [(london("2027-04-01 17:00"),) * 2]


def test_an_assignment_with_work_in_it_cannot_be_deleted(site):
    used, previewed = site.assign(), site.assign()
    site.submit(site.enrol(), used, RIGHT)
    site.submit(site.instructor, previewed, RIGHT)
    changes.remove(previewed.assignment, site.instructor.user)
    with pytest.raises(Refused, match="has grades"):
        changes.remove(used.assignment, site.instructor.user)
    assert rows(Assignment) == [used.assignment]


def test_the_view_of_the_class(site):
    task, (done, stuck, absent) = site.assign(), (site.enrol(f"Student {n}") for n in (1, 2, 3))
    for member, source in [(done, WRONG), (done, RIGHT), *((stuck, variant(PARTLY, n)) for n in range(3))]:
        site.submit(member, task, source)
    seen = insight(task)
    assert seen.histogram == [0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 1]
    assert [(name, dict(failure.examples)) for name, failure in seen.failures] == [
        ("total: Adds negative numbers", {"total([-7171, 2])": 1})
    ]
    assert ([row[0] for row in seen.stuck], seen.absent) == ([stuck], [absent])


def test_query_counts_do_not_grow_with_the_class(site):
    task, student, course = site.assign(), site.enrol(), f"/courses/{site.course.id}"
    site.submit(student, task, PARTLY)
    staff = [course, f"{course}/grades", f"{course}/grades/grades.csv", f"{course}/roster", f"{course}/audit"]
    staff += [f"/assignments/{task.assignment_id}/{page}" for page in ("staff", "extensions")] + [
        f"/tasks/{task.id}/class"
    ]
    pages = [(site.client(site.instructor), url) for url in staff]
    pages += [(site.client(student), url) for url in ("/", "/exercises", f"/tasks/{task.id}", "/submissions")]
    queries = []

    def count(*_):
        queries.append(None)

    def counts():
        found = {}
        event.listen(db.engine, "before_cursor_execute", count)
        for client, url in pages:
            queries.clear()
            assert client.get(url).status_code == 200
            found[url] = len(queries)
        event.remove(db.engine, "before_cursor_execute", count)
        return found

    changes.extend(task.assignment, site.instructor.user, [student.id], extra_attempts=1)
    small = counts()
    for number in range(2, 7):
        other = site.enrol(f"Student {number}")
        site.submit(other, task, PARTLY)
        site.submit(student, task, variant(PARTLY, number))
        marking.override(task, other, site.instructor.user, 1, "By hand")
        changes.extend(task.assignment, site.instructor.user, [other.id], extra_attempts=1)
    assert counts() == small


def test_the_class_groups_one_counterexample_under_different_seeds(site):
    task = site.assign()
    for number in (10, 2):
        source = "import random\ndef total(numbers):\n    return random.randrange(10**6, 10**7)\n"
        site.submit(site.enrol(f"Student {number}"), task, source)
    staff = site.client(site.instructor)
    assert "<code>total([4, 5])</code> × 2" in staff.get(f"/tasks/{task.id}/class").text
    gradebook = staff.get(f"/courses/{site.course.id}/grades").text
    assert gradebook.index("Student 2") < gradebook.index("Student 10")


def test_the_gradebook_reads_scores_from_one_index(site):
    if db.engine.dialect.name != "sqlite":
        pytest.skip("PostgreSQL reads a table this small without an index")
    site.assign()
    queries = []

    def keep(_connection, _cursor, statement, parameters, *_):
        queries.append((statement, parameters))

    event.listen(db.engine, "before_cursor_execute", keep)
    exported(site, "grades.csv")
    event.remove(db.engine, "before_cursor_execute", keep)
    [(statement, parameters)] = [each for each in queries if "FROM submission" in each[0] or "FROM job" in each[0]]
    [step] = db.session.connection().exec_driver_sql(f"EXPLAIN QUERY PLAN {statement}", parameters)
    assert "COVERING INDEX ix_submission_scores" in step.detail
