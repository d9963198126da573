import re

import pytest

from tests.webapp.support import DAY, PASSWORD, rows
from webapp.accounts import links
from webapp.database import db
from webapp.models import Link, Member, User
from webapp.roster import members

NEW = {"name": "Student 7", "email": "Student7@Example.org", "password": PASSWORD}


def signed_in(client):
    return client.get("/").status_code == 200


def link_in(response):
    return re.search(r"/link/[\w-]+", response.text)[0]


def test_the_first_link_makes_one_administrator(site):
    stale, url = f"/link/{links.first_administrator()}", f"/link/{links.first_administrator()}"
    assert site.client().get(stale).status_code == 404
    client = site.client()
    client.send(url, **NEW)
    assert client.get("/admin").status_code == 200
    assert site.client().send(url, **NEW | {"email": "second@example.org"}).status_code == 404
    assert [user.email for user in rows(User, is_admin=True)] == ["student7@example.org"]
    assert links.first_administrator() is None


def test_a_link_expires(site):
    url = f"/link/{links.issue('instructor')}"
    rows(Link)[0].expires_at -= 15 * DAY
    db.session.commit()
    assert site.client().get(url).status_code == 404


@pytest.mark.parametrize(
    ("target", "landing"),
    [("/exercises", "/exercises"), ("//example.org", "/"), ("https://example.org", "/"), ("/\\example.org", "/")],
)
def test_signing_in_ignores_case_and_stays_on_the_site(site, target, landing):
    response = site.client().send(f"/sign-in?next={target}", email=" INSTRUCTOR1@example.org", password=PASSWORD)
    assert response.location == landing


def test_guessing_is_throttled_but_a_lecture_hall_is_not(site):
    client = site.client()
    guesses = [client.send("/sign-in", email="victim@example.org", password="guess").status_code for _ in range(11)]
    assert guesses == [422] * 10 + [429]
    assert {client.send("/sign-in", email=f"typo{n}@example.org", password="").status_code for n in range(150)} == {422}
    for _ in range(12):
        assert client.send("/sign-in", email="instructor1@example.org", password=PASSWORD).status_code == 302


def test_a_new_password_signs_out_everywhere_else(site):
    here, there = site.client(site.instructor), site.client(site.instructor)
    assert here.send("/account", current="not the password", password="a new password").status_code == 422
    assert signed_in(there)
    here.send("/account", current=PASSWORD, password="a new password")
    assert signed_in(here)
    assert not signed_in(there)


def test_staff_reset_a_students_password_once(site):
    student = site.enrol()
    old = site.client(student)
    url = link_in(site.client(site.enrol("Assistant 1", "assistant")).send(f"/members/{student.id}/reset"))
    site.client().send(url, password="a new password")
    assert site.client().send("/sign-in", email=student.email, password="a new password").status_code == 302
    assert not signed_in(old)
    assert site.client().get(url).status_code == 404


@pytest.mark.parametrize("reach", ["student", "dropped", "assistant", "administrator", "creator"])
def test_a_reset_link_never_opens_more_than_this_course(site, reach):
    student, staff = site.enrol(), site.client(site.instructor)
    earlier = link_in(staff.send(f"/members/{student.id}/reset"))
    if reach in ("administrator", "creator"):
        student.user.is_admin, student.user.creates_courses = reach == "administrator", reach == "creator"
        db.session.commit()
    else:
        member = {"status": "dropped"} if reach == "dropped" else {"role": reach}
        site.enrol(course=site.new_course("Other", "Instructor 2")[0], user=student.user, **member)
    assert staff.send(f"/members/{student.id}/reset").status_code == 403
    assert site.client().send(earlier, password="a new password").status_code == 403


def test_an_assistant_can_neither_reset_an_instructor_nor_read_an_invitation(site):
    colleague, client = site.enrol("Instructor 2", "instructor"), site.client(site.enrol("Assistant 1", "assistant"))
    invited = members.invite(site.course, "Instructor 3", "instructor3@example.org", "instructor")
    assert client.send(f"/members/{colleague.id}/reset").status_code == 403
    assert invited.invitation not in client.get(f"/members/{invited.id}").text


def test_an_invitation_works_once_and_never_opens_an_existing_account(site):
    member = members.invite(site.course, "Student 7", "student7@example.org", "student")
    url, client = f"/invitation/{member.invitation}", site.client()
    assert client.send(url, **NEW | {"email": "instructor1@example.org"}).status_code == 422
    assert not signed_in(client)
    assert site.client(site.instructor).send(url).status_code == 422
    client.send(url, **NEW)
    assert member.user.email == "student7@example.org"
    assert site.client().get(url).status_code == 404


def test_whoever_joins_by_link_waits_to_be_matched(site):
    member, task = members.invite(site.course, "Student 7", "student7@example.org", "student"), site.assign()
    client = site.client()
    client.send(f"/join/{site.course.join_code}", **NEW)
    assert client.get(f"/tasks/{task.id}").status_code == 404
    assert client.get("/exercises/edit-distance").status_code == 200
    site.client(site.instructor).send(f"/members/{rows(Member, status='waiting')[0].id}/match", member=member.id)
    assert client.get(f"/tasks/{task.id}").status_code == 200
    assert [each.id for each in rows(Member, role="student")] == [member.id]
