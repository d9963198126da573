"""Both error probabilities of every plan in use, by following the test's verdicts through every (trials, events)."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.stats import binom

from grader.grading.confirming import ATTEMPTS, risk_of_pass
from grader.judging.judge import Judge
from grader.spec.catalogue import builtin_folders
from grader.spec.loading import load
from grader.statistics.sequential import CONFIRMING_MISS, FALSE_FAILURE, MISS, Plan, interval


def behaviour(plan, rate):
    """The probability of failing, that of passing, and the mean number of trials."""
    undecided, ends, mean, trials = {0: 1.0}, {True: 0.0, False: 0.0}, 0.0, 0
    while undecided:
        mean, trials, reached = mean + sum(undecided.values()), trials + 1, {}
        for events, chance in undecided.items():
            reached[events] = reached.get(events, 0) + chance * (1 - rate)
            reached[events + 1] = chance * rate
        undecided = {}
        for events, chance in sorted(reached.items()):
            if (verdict := plan.verdict(trials, events)) is None:
                undecided[events] = chance
            else:
                ends[verdict] += chance
    return ends[False], ends[True], mean


def fixed_size(plan):
    """The fewest trials with which a test of fixed size has the same two guarantees."""
    sizes = list(range(1, 3 * plan.cutoff))
    allowed = binom.isf(plan.risk, sizes, plan.bound)
    return sizes[list(binom.cdf(allowed, sizes, plan.worse) <= plan.miss).index(True)]


def cases_of(exercise, confirming):
    """For each hard input, its claims with their plans."""
    for function, check in exercise.checks:
        if check.statistical:
            risk = risk_of_pass(exercise, confirming=confirming)
            judge = Judge(exercise, function, None, 1, risk=risk, confirming=confirming)
            yield from (tests for _, tests in check.tests(judge))


@pytest.mark.parametrize("confirming", [False, True])
@pytest.mark.parametrize("folder", builtin_folders(), ids=lambda folder: folder.name)
def test_every_plan_in_use_keeps_its_guarantees(folder, confirming):
    tests = list(cases_of(load(folder), confirming))
    proofs = sum(plan.risk for case in tests for claim, plan in case if claim.steered)
    cases = [[plan for _, plan in case] for case in tests]
    plans = [plan for case in cases for plan in case]
    at_bound = {plan: behaviour(plan, plan.bound) for plan in set(plans)}
    passes = ATTEMPTS if confirming else 1
    assert passes * (sum(at_bound[plan][0] for plan in plans) + proofs) <= FALSE_FAILURE / 2
    for plan in at_bound:
        assert behaviour(plan, plan.worse)[0] >= 1 - (CONFIRMING_MISS if confirming else MISS)
    sequential = sum(max(at_bound[plan][2] for plan in case) for case in cases)
    assert sequential <= sum(max(map(fixed_size, case)) for case in cases) / 3


@given(st.floats(0, 0.6), st.floats(0.2, 0.4), st.sampled_from([1e-6, 1e-9]), st.floats(0, 1))
def test_any_plan_keeps_them_on_either_side(bound, gap, risk, further):
    plan = Plan(bound, bound + gap, risk)
    assert behaviour(plan, bound * further)[0] <= behaviour(plan, bound)[0] * (1 + 1e-9) <= risk
    assert behaviour(plan, plan.worse + (1 - plan.worse) * further)[1] <= MISS


def test_a_confirmation_takes_about_half_of_the_trials():
    first, second = (behaviour(Plan(0.25, 0.5, 1e-8, miss), 0.25)[2] for miss in (MISS, CONFIRMING_MISS))
    assert second < 0.55 * first


def test_the_interval_is_wilsons():
    assert interval(100, 25) == pytest.approx((0.1755, 0.3430), abs=1e-4)
