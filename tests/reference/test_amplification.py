import math
import random
from itertools import chain, combinations, repeat
from statistics import mean
from unittest.mock import Mock

import pytest
from hypothesis import given
from hypothesis import strategies as st

from reference.amplification import (
    amplify_one_sided,
    best_of,
    decide,
    majority_vote,
    repeat_las_vegas,
    repetitions,
    stable_set,
)

probabilities = st.floats(0.001, 0.999)


@given(probabilities, probabilities)
def test_the_repetitions_are_enough(epsilon, delta):
    assert (1 - epsilon) ** repetitions(epsilon, delta) <= delta


def test_the_repetitions_are_rounded_up():
    assert repetitions(0.5, 0.4) == 2


@pytest.mark.parametrize("result", [0, False, "", 7])
def test_las_vegas_stops_at_the_first_result(result):
    attempt = Mock(side_effect=[None, result, "later"])
    assert repeat_las_vegas(attempt, 0.1, 0.1) is result
    assert attempt.call_count == 2


def test_las_vegas_gives_up_at_the_bound():
    attempt = Mock(return_value=None)
    assert repeat_las_vegas(attempt, 0.1, 0.1) is None
    assert attempt.call_count == 24


def test_one_no_within_the_bound_settles_a_one_sided_test():
    assert not amplify_one_sided(Mock(side_effect=[True] * 23 + [False]), 0.1, 0.1)
    assert amplify_one_sided(Mock(side_effect=[True] * 24), 0.1, 0.1)


@pytest.mark.parametrize("answer", [True, False])
def test_a_majority_of_one_decides(answer):
    votes = iter([not answer] * 461 + [answer] * 462)
    assert majority_vote(votes.__next__, 0.1, 0.1) is answer
    assert not list(votes)


@given(st.floats(0.15, 0.49), st.floats(0.01, 0.999))
def test_the_votes_are_enough(epsilon, delta):
    votes = []
    majority_vote(lambda: votes.append(None) is None, epsilon, delta)
    n, p = len(votes), 0.5 + epsilon
    assert n <= math.ceil(4 * math.log(1 / delta) / epsilon**2) + 1
    assert sum(math.comb(n, k) * p**k * (1 - p) ** (n - k) for k in range(n // 2 + 1)) <= delta


@given(st.lists(st.integers(-50, -1), min_size=24, max_size=24))
def test_best_of_works_in_both_directions(values):
    solutions = [{"value": value} for value in values]
    for maximize, best in [(True, max(values)), (False, min(values))]:
        assert best_of(iter(solutions).__next__, lambda s: s["value"], 0.1, 0.1, maximize)["value"] == best


def test_decide_waits_for_a_proof():
    def late():
        return chain(repeat(False, 5000), [True]).__next__

    assert decide(late(), lambda: False) is True
    assert decide(lambda: False, late()) is False


@pytest.mark.parametrize(("n", "m"), [(10, 3), (10, 45), (30, 60), (40, 20)])
def test_stable_sets_are_stable_and_large(n, m):
    edges = random.sample(list(combinations(range(n), 2)), m)
    found = [set(stable_set(n, edges)) for _ in range(400)]
    assert not any(u in kept and v in kept for kept in found for u, v in edges)
    p = min(1, n / (2 * m))
    assert mean(map(len, found)) >= n * p - m * p**2


def test_a_graph_without_edges_is_stable():
    assert stable_set(0, []) == []
    assert stable_set(3, []) == [0, 1, 2]
