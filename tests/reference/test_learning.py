import random
from itertools import combinations, product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from reference import learning
from reference.hardness import is_colouring, satisfies

EDGES = [(0, 1), (0, 3), (0, 4), (1, 2), (1, 5), (2, 5), (4, 5)]
dnfs = st.lists(st.lists(st.sampled_from([1, 2, 3, 4, -1, -2, -3, -4]), max_size=4), min_size=3, max_size=3)


def test_the_six_vertex_example():
    positives, negatives = learning.sample_from_graph(6, EDGES)
    written = ["".join(map(str, example)) for example in positives + negatives]
    assert " ".join(written[:6]) == "011111 101111 110111 111011 111101 111110"
    assert " ".join(written[6:]) == "001111 011011 011101 100111 101110 110110 111100"
    terms = learning.dnf_from_colouring([2, 1, 0, 1, 1, 2])
    assert terms == [[1, 2, 4, 5, 6], [1, 3, 6], [2, 3, 4, 5]]
    assert learning.is_consistent(terms, positives, negatives)


def test_exactly_the_proper_colourings_give_consistent_terms():
    sample = learning.sample_from_graph(6, EDGES)
    for colours in product(range(3), repeat=6):
        terms = learning.dnf_from_colouring(colours)
        assert learning.is_consistent(terms, *sample) == is_colouring(6, EDGES, colours)


def test_any_consistent_terms_give_a_proper_colouring():
    edges = [(0, 1), (1, 2)]
    sample = learning.sample_from_graph(3, edges)
    every_term = [[s * i for i, s in enumerate(signs, 1) if s] for signs in product((-1, 0, 1), repeat=3)]
    consistent = [terms for terms in combinations(every_term, 3) if learning.is_consistent(terms, *sample)]
    assert consistent
    assert all(is_colouring(3, edges, learning.colouring_from_dnf(3, terms)) for terms in consistent)


def test_the_learner_is_asked_for_no_error_on_the_sample():
    positives, negatives = learning.sample_from_graph(6, EDGES)

    def learner(draw, epsilon, delta):
        assert epsilon < 1 / 13 and delta == 0.1
        assert {draw() for _ in range(300)} == {(x, x in positives) for x in positives + negatives}
        return learning.dnf_from_colouring([2, 1, 0, 1, 1, 2])

    assert learning.has_consistent_dnf(positives, negatives, learner, 0.1)
    assert learning.has_consistent_dnf([], [], learner, 0.1)


@pytest.mark.parametrize(
    "answer",
    [None, "abc", [1, 2, 3], [[9], [0], ["x"]], [[], [], []], [[2, 3, 4], [1, 3, 4], [1, 2, 4], [1, 2, 3]]],
)
def test_no_answer_of_the_learner_makes_a_false_yes(answer):
    sample = learning.sample_from_graph(4, list(combinations(range(4), 2)))
    assert learning.has_consistent_dnf(*sample, lambda draw, epsilon, delta: answer, 0.1) is False


@given(dnfs)
def test_a_3cnf_learns_a_3_term_dnf(terms):
    labelled = [(x, learning.accepts(terms, x)) for x in product((0, 1), repeat=4)]
    clauses = learning.learn_3cnf(4, lambda: random.choice(labelled), 0.2, 0.01)
    assert all(len(clause) <= 3 for clause in clauses)
    assert sum(satisfies(clauses, x) != label for x, label in labelled) / 16 <= 0.2
