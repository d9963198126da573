import os
import signal
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.webapp.support import DAY, RIGHT, WRONG, drain, eventually, rows, variant
from webapp.database import db
from webapp.models import AuditEntry, Job, Submission
from webapp.queue import jobs
from webapp.queue.crew import Crew
from webapp.queue.work import perform
from webapp.regrades import regrading


@pytest.fixture
def crew(site):
    crew = Crew(site.app, 1)
    yield crew
    crew.stop()


def test_students_take_turns_and_regrades_go_last(site):
    task, (flooder, second, third) = site.assign(), (site.enrol(f"Student {n}") for n in (1, 2, 3))
    site.submit(second, task, WRONG)
    regrading.start(task, site.instructor.user)
    for member, number in [(flooder, 1), (flooder, 2), (flooder, 3), (second, 1), (third, 1)]:
        site.submit(member, task, variant(RIGHT, number), graded=False)
    order = [db.session.get(Job, claim.job_id).user_id for claim in iter(jobs.claim, None)]
    assert order == [flooder.user_id, second.user_id, third.user_id, flooder.user_id, flooder.user_id, None]


def test_each_job_is_claimed_once(site):
    student, task = site.enrol(), site.assign()
    ids = [site.submit(student, task, variant(RIGHT, n), graded=False).id for n in range(12)]

    def claim_all(_):
        with site.app.app_context():
            return [claim.job_id for claim in iter(jobs.claim, None)]

    with ThreadPoolExecutor(4) as pool:
        assert sorted(job for claimed in pool.map(claim_all, range(4)) for job in claimed) == ids


def test_a_result_is_written_once_and_only_under_the_lease(site):
    submission = site.submit(site.enrol(), site.assign(), RIGHT, graded=False)
    stale = jobs.claim(submission.id)
    jobs.recover()
    assert jobs.claim() is None
    rows(Submission)[0].leased_until -= DAY
    db.session.commit()
    jobs.recover()
    fresh = jobs.claim(submission.id)
    assert not jobs.finish(stale, fraction=0)
    perform(fresh)
    perform(fresh)
    assert not jobs.finish(fresh, fraction=0)
    assert [(each.state, each.score) for each in rows(Submission)] == [("done", 1)]
    assert len(rows(AuditEntry, action="Graded")) == 1


def test_a_checker_that_crashes_costs_the_student_nothing(site, tmp_path):
    mended = tmp_path / "mended"
    site.on_wrong_answer(f"1 / os.path.exists({str(mended)!r})")
    student, task = site.enrol(), site.assign(attempt_limit=1)
    submission = site.submit(student, task, WRONG)
    assert (submission.state, submission.uses_attempt, site.points(student, task)) == ("fault", False, None)
    own, staff = site.client(student), site.client(site.instructor)
    assert "our fault" in (page := own.get(f"/submissions/{submission.id}").text)
    assert "ZeroDivisionError" not in page
    assert "The grader failed on 1 submission" in staff.get(f"/courses/{site.course.id}").text
    assert "ZeroDivisionError" in staff.get(f"/submissions/{submission.id}").text
    mended.touch()
    staff.send(f"/courses/{site.course.id}/faults")
    drain()
    assert site.points(student, task) == 0


def test_a_job_that_keeps_crashing_its_worker_is_a_fault_and_harms_no_other(site, crew):
    site.on_wrong_answer("os._exit(9)")
    student, task = site.enrol(), site.assign(attempt_limit=2)
    site.submit(student, task, WRONG, graded=False)
    site.submit(student, task, RIGHT, graded=False)
    crew.start()
    eventually(lambda: not any(each.unfinished for each in rows(Submission)))
    assert [(each.state, each.tries, each.score) for each in rows(Submission)] == [("fault", 3, None), ("done", 1, 1)]


def test_a_worker_that_hangs_or_dies_idle_is_replaced(site, crew, monkeypatch):
    monkeypatch.setattr(Submission, "SECONDS", 0.5)
    monkeypatch.setattr(jobs, "MAX_TRIES", 1)
    site.on_wrong_answer("time.sleep(600)")
    [worker] = crew.workers
    crew.start()
    eventually(crew.can_grade)
    os.kill(first := worker.pid, signal.SIGTERM)
    eventually(lambda: worker.pid != first and worker.ready)
    site.submit(site.enrol(), site.assign(), WRONG, graded=False)
    [fault] = eventually(lambda: rows(Submission, state="fault"))
    assert "did not finish in 0.5 seconds" in fault.fault
