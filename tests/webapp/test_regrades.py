import pytest

from tests.webapp.support import PARTLY, RIGHT, drain, rows
from webapp.errors import Refused
from webapp.grades import marking
from webapp.models import AuditEntry, FirstGrading, Grading, Recheck
from webapp.regrades import regrading


@pytest.fixture
def fixed(site):
    """Two students, and a new version under which their scores change places."""
    task, rises, falls = site.assign(), site.enrol(), site.enrol("Student 2")
    work = site.submit(rises, task, PARTLY), site.submit(falls, task, RIGHT)
    site.edit_exercise("sum(numbers)", "sum(map(abs, numbers))")
    regrading.adopt(task, site.instructor.user)
    return task, rises, falls, work


@pytest.mark.parametrize(("may_drop", "fallen"), [(False, 100), (True, 60)])
def test_scores_move_only_when_applied_and_drop_only_if_allowed(site, fixed, may_drop, fallen):
    task, rises, falls, _ = fixed
    regrade = regrading.start(task, site.instructor.user)
    assert regrading.tally(regrade) == regrading.Tally(total=2, waiting=2, faults=0)
    with pytest.raises(Refused, match="in progress"):
        regrading.start(task, site.instructor.user)
    with pytest.raises(Refused, match="not finished"):
        regrading.apply(regrade, site.instructor.user, may_drop=may_drop)
    drain()
    moves = [(move.member, move.before.earned, move.after.earned) for move in regrading.preview(regrade)]
    assert moves == [(falls, 100, 60), (rises, 60, 100)]
    assert (site.points(rises, task), site.points(falls, task)) == (60, 100)
    regrading.apply(regrade, site.instructor.user, may_drop=may_drop)
    assert (site.points(rises, task), site.points(falls, task)) == (100, fallen)
    assert len(rows(AuditEntry, action="Regrade")) == 1 + may_drop
    assert [each.seed for each in rows(Recheck)] == [each.seed for each in rows(FirstGrading)]
    with pytest.raises(Refused, match="already been applied"):
        regrading.discard(regrade, site.instructor.user)


def test_earlier_results_overrides_and_comments_survive(site, fixed):
    task, rises, _, (submission, _) = fixed
    marking.override(task, rises, site.instructor.user, 75, "Nearly")
    marking.comment(submission, site.instructor.user, 2, "Why abs?")
    regrade = regrading.start(task, site.instructor.user)
    drain()
    regrading.apply(regrade, site.instructor.user, may_drop=True)
    assert site.points(rises, task) == 75
    assert (rows(FirstGrading)[0].report.score, submission.result.report.score) == (60, 100)
    page = site.client(rises).get(f"/submissions/{submission.id}").text
    assert all(words in page for words in ("Why abs?", "Nearly", "First result", "Regrade 1"))


@pytest.mark.parametrize("applied", [False, True])
def test_fresh_seeds_hold_for_later_work_only_once_applied(site, fixed, applied):
    task, rises, _, (first, _) = fixed
    first_seed = first.result.seed
    regrade = regrading.start(task, site.instructor.user, fresh_seeds=True)
    drain()
    fresh = rows(Recheck)[0].seed
    assert fresh != first_seed
    if applied:
        regrading.apply(regrade, site.instructor.user, may_drop=False)
    else:
        regrading.discard(regrade, site.instructor.user)
    assert site.points(rises, task) == (100 if applied else 60)
    assert site.submit(rises, task, RIGHT).result.seed == (fresh if applied else first_seed)


def test_a_submission_keeps_all_its_gradings_and_has_one_result(site, fixed):
    task, _, _, (submission, _) = fixed
    for _ in range(2):
        regrade = regrading.start(task, site.instructor.user)
        drain()
        regrading.apply(regrade, site.instructor.user, may_drop=True)
    gradings = rows(Grading, submission_id=submission.id)
    assert [(each.fraction, each.is_result) for each in gradings] == [(0.6, False), (1, False), (1, True)]
    assert (submission.result, submission.score) == (gradings[-1], 1)


def test_a_recheck_that_faults_changes_nothing(site):
    student, task = site.enrol(), site.assign()
    site.submit(student, task, RIGHT)
    site.edit_exercise("answer == expected", "1 / 0")
    regrading.adopt(task, site.instructor.user)
    regrade = regrading.start(task, site.instructor.user)
    drain()
    assert regrading.tally(regrade).faults == 1
    regrading.apply(regrade, site.instructor.user, may_drop=True)
    assert site.points(student, task) == 100
