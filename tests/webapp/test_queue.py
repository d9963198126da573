import re
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import timedelta
from http.client import HTTPConnection

from tests.webapp.services import free_port
from tests.webapp.support import DAY, RIGHT, WRONG, drain, rows, variant
from webapp import metrics
from webapp.database import db
from webapp.models import AuditEntry, Job, Submission, now
from webapp.queue import jobs
from webapp.queue.work import perform
from webapp.regrades import regrading
from webapp.scoring.sheet import Credit


def test_students_take_turns_and_regrades_go_last(site):
    task, (flooder, second, third) = site.assign(), (site.enrol(f"Student {n}") for n in (1, 2, 3))
    site.submit(second, task, WRONG)
    regrading.start(task, site.instructor.user)
    for member, number in [(flooder, 1), (flooder, 2), (flooder, 3), (second, 1), (third, 1)]:
        site.submit(member, task, variant(RIGHT, number), graded=False)
    order = []
    for claim in iter(jobs.claim, None):
        order.append(db.session.get(Job, claim.job_id).user_id)
        jobs.finish(claim)
    assert order == [flooder.user_id, second.user_id, third.user_id, flooder.user_id, flooder.user_id, None]


def test_a_student_has_one_worker_at_a_time(site):
    flooder, task = site.enrol(), site.assign()
    first, second = (site.submit(flooder, task, variant(RIGHT, n), graded=False) for n in range(2))
    claim = jobs.claim()
    assert (claim.job_id, jobs.claim()) == (first.result.id, None)
    perform(claim)
    assert jobs.claim().job_id == second.result.id


def test_each_job_is_claimed_once(site):
    task = site.assign()
    ids = [site.submit(site.enrol(f"Student {n}"), task, RIGHT, graded=False).result.id for n in range(12)]

    def claim_all(_):
        with site.app.app_context():
            return [claim.job_id for claim in iter(jobs.claim, None)]

    with ThreadPoolExecutor(4) as pool:
        assert sorted(job for claimed in pool.map(claim_all, range(4)) for job in claimed) == ids


def test_a_result_is_written_once_and_only_under_the_lease(site):
    submission = site.submit(site.enrol(), site.assign(), RIGHT, graded=False)
    stale = jobs.claim(submission.result.id)
    jobs.recover()
    assert jobs.claim() is None
    rows(Submission)[0].result.leased_until -= DAY
    db.session.commit()
    jobs.recover()
    fresh = jobs.claim(submission.result.id)
    assert not jobs.finish(stale, fraction=0)
    perform(fresh)
    perform(fresh)
    assert not jobs.finish(fresh, fraction=0)
    assert [(each.state, each.score) for each in rows(Submission)] == [("done", 1)]
    assert len(rows(AuditEntry, action="Graded")) == 1


def test_a_checker_that_crashes_costs_the_student_nothing(site, tmp_path):
    fixed = tmp_path / "fixed"
    site.on_wrong_answer(f"1 / os.path.exists({str(fixed)!r})")
    student, task = site.enrol(), site.assign(attempt_limit=1)
    submission = site.submit(student, task, WRONG)
    assert (submission.state, submission.uses_attempt, site.points(student, task)) == ("fault", False, None)
    own, staff = site.client(student), site.client(site.instructor)
    assert "our fault" in (page := own.get(f"/submissions/{submission.id}").text)
    assert "ZeroDivisionError" not in page
    assert "The grader failed on 1 submission" in staff.get(f"/courses/{site.course.id}").text
    assert "ZeroDivisionError" in staff.get(f"/submissions/{submission.id}").text
    fixed.touch()
    staff.send(f"/courses/{site.course.id}/faults")
    drain()
    assert site.points(student, task) == 0


def test_files_that_are_not_the_jobs_version_are_never_run(site):
    task = site.assign()
    submission = site.submit(site.enrol(), task, RIGHT, graded=False)
    task.version.files = task.version.files | {"total/starter.py": ""}
    db.session.commit()
    drain()
    assert (submission.state, submission.uses_attempt) == ("fault", False)
    assert f"needs version {task.digest}" in submission.result.fault


def test_metrics_show_the_queue_and_name_nobody(site, pool):
    site.on_wrong_answer("raise ValueError(chr(0))")
    student, task = site.enrol(), site.assign()
    site.submit(student, task, WRONG, now() - timedelta(seconds=100))
    for number in range(2):
        site.submit(student, task, variant(RIGHT, number), now() - timedelta(seconds=500), graded=False)
    metrics.serve(pool, port := free_port())
    with closing(HTTPConnection("127.0.0.1", port)) as connection:
        connection.request("GET", "/metrics")
        text = connection.getresponse().read().decode()
    values = {name: float(value) for name, value in re.findall(r"^algomark_(\S+) (\S+)$", text, re.MULTILINE)}
    assert [values[f'jobs{{kind="submission",state="{state}"}}'] for state in metrics.STATES] == [2, 0, 1]
    assert 100 <= values['wait_seconds{quantile="0.95"}'] < 500 <= values["oldest_wait_seconds"]
    assert values["workers"] == 0
    assert "student" not in text.lower()
    assert site.client(site.instructor).get("/metrics").status_code == 404


def test_a_page_survives_a_grade_that_lands_between_its_queries(site, monkeypatch):
    student, task, standing = site.enrol(), site.assign(), Credit.standing
    site.submit(student, task, RIGHT, graded=False)

    def just_after_the_grade(credit):
        with site.app.app_context():
            drain()
        credit.__dict__.pop("_sheet", None)
        return standing(credit)

    monkeypatch.setattr(Credit, "standing", just_after_the_grade)
    assert site.client(student).get(f"/tasks/{task.id}").status_code == 200
