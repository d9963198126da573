"""Submitting again does not get rid of a failure that a confirmation found."""

from grader.grading import grade
from grader.spec.loading import load_snapshot
from tests.webapp.support import drain, rows
from webapp.models import FirstGrading, Recheck
from webapp.regrades import regrading

DRAWN = "inputs=lambda rng, size: ([rng.randrange(10**9)],), count=2"


def sometimes_wrong(version):
    return f"def total(xs):\n    version = {version * 'True and '}True\n    return -1 if xs[0] % 7 == 5 else sum(xs)\n"


def test_a_later_attempt_must_pass_what_an_earlier_one_failed(site, monkeypatch):
    site.edit_exercise("examples=[([4, 5],)]", DRAWN)
    task, student, other = site.assign(), site.enrol(), site.enrol("Student 2")
    exercise = load_snapshot(task.version.snapshot)
    for seed in range(30):
        reports = {source: grade(exercise, source, seed=seed) for source in map(sometimes_wrong, range(12))}
        caught = next((source for source, report in reports.items() if report.failed_confirmations), None)
        lucky = next((source for source, report in reports.items() if report.passed), None)
        if caught and lucky:
            break
    monkeypatch.setattr("webapp.submissions.places.Place.seed", seed)
    monkeypatch.setattr("webapp.submissions.rules.MAX_PER_MINUTE", 100)
    empty = [(student, f"attempt = {number}") for number in range(51)]  # these confirm nothing
    attempts = [(student, caught), (other, lucky), *empty, (student, lucky), (student, "total = lambda xs: sum(xs)")]
    for member, source in attempts:
        site.submit(member, task, source)
    assert [job.report.passed for job in rows(FirstGrading)] == [False, True, *[False] * len(empty), False, True]
    regrading.start(task, site.instructor.user)
    drain()
    again = {job.submission_id: job.report for job in rows(Recheck)}
    assert again == {job.submission_id: job.report for job in rows(FirstGrading)}
