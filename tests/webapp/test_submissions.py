import io
import json
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from threading import Barrier

import pytest

from tests.webapp.support import BROKEN, DAY, PARTLY, RIGHT, WRONG, drain, rows, variant
from webapp.accounts import tokens
from webapp.assignments import changes
from webapp.database import db
from webapp.errors import Refused
from webapp.models import Draft, Job, Run, Submission, now
from webapp.regrades import regrading
from webapp.roster import members
from webapp.submissions import rules

HX = {"HX-Request": "true"}
NOTEBOOK = {"cells": [{"cell_type": "code", "metadata": {}, "source": RIGHT}], "metadata": {}, "nbformat": 4}


def test_a_submission_is_stored_and_placed_in_the_queue_before_it_is_graded(site):
    student, task = site.enrol(), site.assign()
    site.submit(site.enrol("Student 2"), task, RIGHT, graded=False)
    client = site.client(student)
    assert "Number 2 in the queue" in client.send(f"/tasks/{task.id}/submit", HX, source=PARTLY).text
    drain()
    page = client.get(f"/submissions/{rows(Submission)[1].id}/result").text
    assert "total([-7171, 2])" in page
    assert site.points(student, task) == 60


def test_the_time_of_receipt_counts(site):
    student, task = site.enrol(), site.assign(due_at=(due := now() - 2 * DAY), closes_at=due)
    site.submit(student, task, RIGHT, at=due - timedelta(seconds=1))
    assert site.points(student, task) == 100
    with pytest.raises(Refused, match="closed"):
        site.submit(student, task, WRONG)


def test_only_graded_files_use_attempts(site):
    student, task = site.enrol(), site.assign(attempt_limit=1, counting="latest")
    site.client(student).send(f"/tasks/{task.id}/run", source=WRONG)
    site.submit(student, task, BROKEN)
    assert site.points(student, task) is None
    site.submit(student, task, PARTLY)
    with pytest.raises(Refused, match="no attempts left"):
        site.submit(student, task, RIGHT)
    changes.extend(task.assignment, site.instructor.user, [student.id], extra_attempts=1)
    site.submit(student, task, BROKEN)
    assert site.points(student, task) == 60
    site.submit(student, task, WRONG)
    assert site.points(student, task) == 0


@pytest.mark.parametrize(("same", "limit", "statuses"), [(True, None, [302] * 4), (False, 1, [302, 409, 409, 409])])
def test_posts_at_once_make_one_submission(site, same, limit, statuses):
    student, task = site.enrol(), site.assign(attempt_limit=limit)
    clients, barrier, url = [site.client(student) for _ in range(4)], Barrier(4), f"/tasks/{task.id}"
    for client in clients:
        client.send(f"{url}/draft", source="")

    def post(number):
        barrier.wait()
        return clients[number].send(f"{url}/submit", source=variant(RIGHT, same or number)).status_code

    with ThreadPoolExecutor(4) as pool:
        assert sorted(pool.map(post, range(4))) == statuses
    assert len(rows(Submission)) == 1


def test_a_seed_belongs_to_one_student_and_task(site):
    one, two, task, again = site.enrol(), site.enrol("Student 2"), site.assign(), site.assign()
    work = [(one, task, RIGHT), (one, task, WRONG), (two, task, RIGHT), (one, again, RIGHT)]
    seeds = [site.submit(*each, graded=False).result.seed for each in work]
    assert seeds[0] == seeds[1]
    assert len(set(seeds)) == 3
    assert max(seeds) > 2**40


def test_feedback_is_withheld_until_the_assignment_closes_for_that_student(site):
    student, task = site.enrol(), site.assign(feedback="verdicts")
    submission, client = site.submit(student, task, PARTLY, at=now() - 3 * DAY), site.client(student)
    urls = [f"/tasks/{task.id}", f"/submissions/{submission.id}", f"/submissions/{submission.id}/result"]
    assert not any("7171" in client.get(url).text for url in urls)
    assert "7171" in site.client(site.instructor).get(urls[1]).text
    assert client.send("/exercises/total/submit", source=PARTLY).status_code == 409
    changes.edit(
        task.assignment, site.instructor.user, {"due_at": now() - DAY, "closes_at": now() - DAY}, {task.version: 100}
    )
    assert all("7171" in client.get(url).text for url in urls)
    assert client.send("/exercises/total/submit", source=PARTLY).status_code == 302


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("sort (1).py", RIGHT.replace("    ", "\t").replace("\n", "\r\n").encode("utf-8-sig")),
        ("random.py", RIGHT.encode("utf-16")),
        ("work.ipynb", json.dumps(NOTEBOOK).encode()),
    ],
)
def test_name_and_encoding_never_affect_the_grade(site, name, content):
    student, task = site.enrol(), site.assign()
    site.client(student).send(f"/tasks/{task.id}/submit", file=(io.BytesIO(content), name))
    drain()
    assert site.points(student, task) == 100


def test_what_is_past_a_limit_is_refused_in_words(site):
    student, task = site.enrol(), site.assign()
    client, url = site.client(student), f"/tasks/{task.id}/submit"
    for fields, status, words in [
        ({"source": "#" * 100_001}, 413, "100,000 characters"),
        ({"source": "#" * 8_000_001}, 413, "8 MB"),
        ({"source": " \n"}, 422, "empty"),
        ({"file": (io.BytesIO(b"%PDF-1.7"), "work.py")}, 422, "a PDF"),
    ]:
        response = client.send(url, HX, **fields)
        assert (response.status_code, words in response.text) == (status, True)
    statuses = [client.send(url, HX, source=variant(RIGHT, n)).status_code for n in range(rules.MAX_PER_MINUTE + 1)]
    assert statuses == [200] * rules.MAX_PER_MINUTE + [429]


def test_a_run_shows_prints_and_takes_the_students_own_call(site):
    student, task = site.enrol(), site.assign()
    client = site.client(student)
    source = "def total(numbers):\n    print('<b>\\0\\ud800\\x1b[2J', len(numbers))\n    return sum(numbers)\n"
    for snippet, expected in [("", "total([1, 2])"), ("total([1000, 234])", "1234")]:
        client.send(f"/tasks/{task.id}/run", source=source, snippet=snippet)
        drain()
        [run] = rows(Run)
        page = client.get(f"/runs/{run.id}").text
        assert expected in page
        assert r"&lt;b&gt;\x00\ud800\x1b[2J" in page
    assert not rows(Submission)


@pytest.mark.parametrize("body", ["while True: pass", "print('{\"score\": 100}'); exit(0)", "return [0] * 10**9"])
def test_a_hostile_submission_earns_nothing_and_harms_no_other(site, body):
    student, task = site.enrol(), site.assign()
    hostile = site.submit(student, task, f"def total(numbers):\n    {body}\n")
    assert (hostile.state, hostile.score) == ("done", 0)
    assert site.submit(student, task, RIGHT).score == 1


def test_a_draft_is_kept_and_pointed_out_until_it_is_submitted(site):
    student, task = site.enrol(), site.assign()
    client, source = site.client(student), RIGHT + "# </textarea>\0\n"
    client.send(f"/tasks/{task.id}/draft", source=source.replace("\n", "\r\n"))
    assert rows(Draft)[0].source == source
    assert "# &lt;/textarea&gt;" in client.get(f"/tasks/{task.id}").text
    assert "Draft not submitted" in client.get("/").text
    client.send(f"/tasks/{task.id}/submit", source=source)
    client.send(f"/tasks/{task.id}/draft", source=source)
    assert "Draft not submitted" not in client.get("/").text


def test_the_history_shows_changes_and_why_an_attempt_counts(site):
    student, task = site.enrol(), site.assign(due_at=now() - DAY / 2)
    site.submit(student, task, PARTLY, at=now() - DAY)
    page = site.client(student).get(f"/submissions/{site.submit(student, task, RIGHT).id}").text
    assert (
        "Submission 2 counts, as the best after any late penalty: 100% of 100 points, minus 10% for being 1 day late"
        in " ".join(page.split())
    )
    assert 'line removed"><span class="number">−</span><code>    return sum(map(abs, numbers))' in page


def test_a_student_who_dropped_keeps_their_work_and_hands_in_no_more(site):
    student, task = site.enrol(), site.assign()
    submission, client = site.submit(student, task, PARTLY), site.client(student)
    members.set_dropped(student, site.instructor, True)
    assert client.get(f"/submissions/{submission.id}").status_code == 200
    with pytest.raises(Refused):
        site.submit(student, task, RIGHT)
    members.set_dropped(student, site.instructor, False)
    assert site.points(student, task) == 60


@pytest.mark.parametrize(("score", "points"), [(None, None), (0.5, 50)])
def test_a_submission_needs_no_job(site, score, points):
    student, task = site.enrol(), site.assign()
    where = {"user_id": student.user_id, "member_id": student.id, "task_id": task.id, "digest": task.digest}
    db.session.add(submission := Submission(**where, number=1, source=RIGHT, score=score))
    db.session.commit()
    own, staff, page = site.client(student), site.client(site.instructor), f"/submissions/{submission.id}"
    for url in (page, f"{page}/result", f"/tasks/{task.id}", "/submissions", "/account/export"):
        assert own.get(url).status_code == 200, url
    for url in (page, f"/members/{student.id}", f"/tasks/{task.id}/class", f"/tasks/{task.id}/copying"):
        assert staff.get(url).status_code == 200, url
    bearer = {"Authorization": f"Bearer {tokens.issue(site.instructor.user, 'Script')}"}
    assert staff.get(f"/api/v1{page}", headers=bearer).json["report"] is None
    assert staff.send(f"{page}/replay").status_code == 409
    regrading.apply(regrading.start(task, site.instructor.user), site.instructor.user, may_drop=True)
    assert (site.points(student, task), rows(Job, user_id=student.user_id)) == (points, [])
