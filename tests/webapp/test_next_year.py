from datetime import UTC, date, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.webapp.support import DAY, RIGHT, rows
from webapp.assignments import changes
from webapp.courses import next_year
from webapp.models import Assignment, AuditEntry, Course, Extension, Member, Submission, now

LONDON = ZoneInfo("Europe/London")


def london(text):
    return datetime.fromisoformat(text).replace(tzinfo=LONDON)


def clocks(assignment):
    return [f"{getattr(assignment, name).astimezone(LONDON):%Y-%m-%d %H:%M %Z}" for name in next_year.TIMES]


def test_a_copy_keeps_times_of_day_and_rules_and_brings_nobody(site):
    times = map(london, ["2026-10-12 09:00", "2026-10-23 23:59", "2026-10-26 12:00"])
    task = site.assign(
        points=40, attempt_limit=3, feedback="verdicts", **dict(zip(next_year.TIMES, times, strict=True))
    )
    student, _ = site.enrol(), site.enrol("Assistant 1", "assistant")
    site.submit(student, task, RIGHT, at=london("2026-10-20 10:00"))
    changes.extend(task.assignment, site.instructor.user, None, extra_attempts=1)
    staff, url = site.client(site.instructor), f"/courses/{site.course.id}/copy"
    staff.send(f"/courses/{site.course.id}/archive")
    assert staff.send(url, title="Again", first_deadline="9999-12-31").status_code == 422
    assert staff.send(url, title="Again", first_deadline="2028-03-24").status_code == 302

    (_, new), (copy,) = rows(Course), rows(Assignment, course_id=2)
    assert clocks(copy) == ["2028-03-13 09:00 GMT", "2028-03-24 23:59 GMT", "2028-03-27 12:00 BST"]
    assert (new.title, new.archived, copy.attempt_limit, copy.feedback, copy.points) == (
        "Again",
        False,
        3,
        "verdicts",
        40,
    )
    assert (copy.tasks[0].digest == task.digest, copy.tasks[0].salt == task.salt) == (True, False)
    assert new.join_code != site.course.join_code
    assert [each.name for each in rows(Member, course_id=new.id)] == ["Instructor 1"]
    assert (len(rows(Extension)), len(rows(Submission))) == (1, 1)


@pytest.mark.parametrize(
    ("day", "expected"),
    [
        (date(2028, 3, 26), ["2028-03-26 02:30 BST", "2028-03-26 02:30 BST", "2028-03-26 03:00 BST"]),
        (date(2028, 10, 29), ["2028-10-29 01:30 GMT", "2028-10-29 02:15 GMT", "2028-10-29 03:00 GMT"]),
    ],
)
def test_a_time_that_the_clocks_skip_or_repeat_goes_the_students_way(site, day, expected):
    times = (london(f"2027-01-10 {time}") for time in ("01:30", "02:15", "03:00"))
    site.assign(**dict(zip(next_year.TIMES, times, strict=True)))
    new = next_year.copy(site.course, site.instructor.user, "Again", (day - date(2027, 1, 10)).days)
    assert clocks(rows(Assignment, course_id=new.id)[0]) == expected


@given(
    st.datetimes(datetime(2025, 1, 1), datetime(2030, 1, 1), timezones=st.just(UTC)),
    st.integers(-400, 800),
    st.sampled_from(["America/Santiago", "Australia/Lord_Howe", "Europe/Dublin", "Asia/Tokyo"]).map(ZoneInfo),
)
def test_a_shift_never_brings_the_time_of_day_forward(moment, days, zone):
    drift = next_year.shifted(moment, days, zone).astimezone(zone) - moment.astimezone(zone) - days * DAY
    assert timedelta(0) <= drift <= timedelta(hours=1)


def test_the_suggested_date_is_ahead_and_on_the_same_weekday():
    for age in (-30, 0, 100, 364, 1000):
        first = now().date() - age * DAY
        suggested = next_year.next_years_date(first)
        assert (suggested > max(first, now().date()), suggested.weekday()) == (True, first.weekday())


def test_archiving_can_be_undone_and_holds_up_no_practice(site):
    student, task = site.enrol(), site.assign("edit-distance")
    own, staff, url = site.client(student), site.client(site.instructor), f"/courses/{site.course.id}/archive"
    staff.send(url)
    assert own.send(f"/tasks/{task.id}/submit", source=RIGHT).status_code == 409
    assert own.send("/exercises/edit-distance/submit", source=RIGHT).status_code == 302
    staff.send(url, reopen="")
    assert own.send(f"/tasks/{task.id}/submit", source=RIGHT).status_code == 302
    assert [each.action for each in rows(AuditEntry)][1:] == ["Course archived", "Course reopened"]
