import pytest

from tests.webapp.support import PARTLY, RIGHT, drain, rows, variant
from webapp.appeals import replays, reviews
from webapp.database import db
from webapp.errors import Refused
from webapp.models import Appeal, AuditEntry, Override
from webapp.regrades import regrading
from webapp.submissions import rules
from webapp.submissions.places import Place


@pytest.mark.parametrize(("points", "expected"), [("", 60), ("85.5", 85.5), ("0", 0)])
def test_an_answer_overrides_the_score_or_leaves_it(site, points, expected):
    student, task = site.enrol(), site.assign()
    submission = site.submit(student, task, PARTLY)
    own, staff = site.client(student), site.client(site.enrol("Assistant 1", "assistant"))
    own.send(f"/submissions/{submission.id}/review", reason="<b>Signs</b> were not mentioned")
    assert "1 request for a review" in staff.get(f"/courses/{site.course.id}").text
    assert "&lt;b&gt;Signs" in staff.get(f"/courses/{site.course.id}/reviews").text
    url = f"/reviews/{rows(Appeal)[0].id}/answer"
    assert staff.send(url, answer="", points=points).status_code == 422
    assert staff.send(url, answer="See the statement.", points=points).status_code == 302
    assert staff.send(url, answer="Again", points="1").status_code == 409
    assert (site.points(student, task), len(rows(Override))) == (expected, bool(points))
    assert "Review answered" in own.get("/").text
    assert "See the statement." in own.get(f"/submissions/{submission.id}").text
    assert [each.action for each in rows(AuditEntry)][2:4] == ["Review requested", "Review answered"]


def test_one_open_request_an_exercise_and_only_about_graded_work_for_credit(site):
    student, task = site.enrol(), site.assign()
    first, second = site.submit(student, task, PARTLY), site.submit(student, task, RIGHT, graded=False)
    practice = rules.submit(Place(student.user_id, task.version), PARTLY)
    for submission, words in [(second, "not been graded"), (practice, "counts for no grade")]:
        with pytest.raises(Refused, match=words):
            reviews.ask(submission, student.user, "Why?")
    drain()
    appeal = reviews.ask(first, student.user, "Why?")
    with pytest.raises(Refused, match="already"):
        reviews.ask(second, student.user, "And this?")
    reviews.answer(appeal, site.instructor.user, "Because.", None)
    assert reviews.ask(second, student.user, "And this?").answer is None


def test_a_replay_uses_the_stored_version_and_seed_and_moves_nothing(site):
    student, task = site.enrol(), site.assign()
    submission = site.submit(student, task, PARTLY)
    site.edit_exercise("-7171", "7171")
    regrading.adopt(task, site.instructor.user)
    staff, page = site.client(site.instructor), f"/submissions/{submission.id}"
    assert [staff.send(f"{page}/replay").status_code for _ in range(2)] == [302, 409]
    drain()
    (replay,) = replays.of(submission)
    assert (replay.job.digest, replay.job.seed, replay.identical) == (submission.digest, submission.result.seed, True)
    assert "The same report." in staff.get(page).text
    assert "Replay" not in site.client(student).get(f"{page}?result={replay.job.id}").text

    tampered = submission.result.report.to_dict()
    tampered["checks"][-1] |= {"status": "passed", "score": 40}
    submission.result.outcome = tampered
    db.session.commit()
    assert replays.of(submission)[0].changes == [("total: Adds negative numbers", "passed", "failed")]
    assert "The verdicts differ." in staff.get(page).text
    assert site.points(student, task) == 60


def test_fresh_seeds_expose_an_answer_hard_coded_from_the_feedback(site):
    drawn = "inputs=lambda rng, size: ([rng.randint(-(10**9), -1)],), tiny=0, count=2"
    site.edit_exercise("examples=[([-7171, 2],)]", drawn)
    unconfirmed = "class Correct(Correct):\n    def confirm(self, judge, passed):\n        return passed\n\n\n"
    site.edit_exercise("def total(", f"{unconfirmed}def total(")  # or the hard-coded answers would never pass
    student, task = site.enrol(), site.assign()
    source = PARTLY
    for _ in range(10):
        submission = site.submit(student, task, source)
        if not (failed := submission.result.report.for_student().first_to_fix):
            break
        shown = failed.evidence[0]
        source = source.replace(
            ":\n", f":\n    if numbers == {shown.call.removeprefix('total')}: return {shown.expected}\n", 1
        )
    assert site.points(student, task) == 100

    replays.start(submission, fresh_seed=True)
    drain()
    assert (replays.of(submission)[0].job.fraction, site.points(student, task)) == (0.6, 100)
    regrade = regrading.start(task, site.instructor.user, fresh_seeds=True)
    drain()
    regrading.apply(regrade, site.instructor.user, may_drop=True)
    drain()
    assert (site.points(student, task), replays.of(submission)) == (60, [])
    assert site.submit(student, task, variant(source, 1)).score == 0.6
    replays.start(submission)
    drain()
    assert replays.of(submission)[0].identical
