from itertools import product

import pytest
from Bio.Align import PairwiseAligner, substitution_matrices
from hypothesis import example, given
from hypothesis import strategies as st
from rapidfuzz.distance import OSA, Levenshtein

from reference import distances
from reference.blosum import AMINO_ACIDS, BLOSUM62

words = st.text("abc", max_size=12)
short_words = st.text("ab", max_size=4)
proteins = st.text(AMINO_ACIDS, min_size=1, max_size=20)
costs = st.fixed_dictionaries(
    {(a, b): st.just(0) if a == b else st.integers(0, 9) for a, b in product(["", "a", "b"], repeat=2)}
)
trees = st.recursive(
    st.just(("a", [])),
    lambda tree: st.tuples(st.sampled_from("ab"), st.lists(tree, max_size=2)),
    max_leaves=5,
)


def alignments(u, v):
    if not u and not v:
        yield []
    for a, b in {(u[:1], v[:1]), (u[:1], ""), ("", v[:1])} - {("", "")}:
        for rest in alignments(u[len(a) :], v[len(b) :]):
            yield [(a, b), *rest]


def rotations(w):
    return [w[i:] + w[:i] for i in range(len(w) + 1)]


def addressed(tree, address=()):
    label, children = tree
    return {(address, label)}.union(*(addressed(child, (*address, i)) for i, child in enumerate(children)))


@given(words, words)
@example("a", "aa")
@example("ca", "abc")
@example("", "")
def test_edit_distances_agree_with_rapidfuzz(u, v):
    assert distances.edit_distance(u, v) == Levenshtein.distance(u, v)
    assert distances.swap_distance(u, v) == OSA.distance(u, v)
    assert distances.normalised_distance(u, v) == Levenshtein.distance(u, v) / max(1, len(u + v))
    assert distances.circular_distance(u, v) == min(
        Levenshtein.distance(x, y) for x in rotations(u) for y in rotations(v)
    )


def test_a_known_edit_distance():
    assert distances.edit_distance("abaacaba", "bacaab") == 4


@given(short_words, short_words, costs)
def test_weighted_distance_is_that_of_the_cheapest_alignment(u, v, cost):
    cheapest = min(sum(cost[column] for column in columns) for columns in alignments(u, v))
    assert distances.weighted_edit_distance(u, v, cost) == cheapest


def test_blosum62_agrees_with_biopython():
    table = substitution_matrices.load("BLOSUM62")
    assert {(a, b): table[a, b] for a, b in product("ACDEFGHIKLMNPQRSTVWY", repeat=2)} == BLOSUM62


@given(proteins, proteins, st.sampled_from([0, -0.1, -1, -4, -11]))
def test_alignments_score_as_biopythons_do(u, v, gap):
    top, bottom = distances.align(u, v, BLOSUM62, gap)
    assert (top.replace("-", ""), bottom.replace("-", "")) == (u, v)
    columns = list(zip(top, bottom, strict=True))
    assert ("-", "-") not in columns
    aligner = PairwiseAligner(substitution_matrix=substitution_matrices.load("BLOSUM62"), gap_score=gap)
    assert sum(BLOSUM62.get(column, gap) for column in columns) == pytest.approx(aligner.score(u, v))


def test_aligning_with_the_empty_string():
    assert distances.align("", "AW", BLOSUM62, -4) == ("--", "AW")
    assert distances.align("AW", "", BLOSUM62, -4) == ("AW", "--")


@given(st.lists(words, max_size=6))
def test_metrics_violate_nothing(points):
    assert distances.violation(points, distances.edit_distance) is None
    assert distances.violation(points, distances.prefix_distance) is None


@pytest.mark.parametrize(
    ("distance", "witness"),
    [
        (lambda x, y: 1, ("identity", 0, 0)),
        (lambda x, y: abs(x - y) % 2, ("identity", 0, 2)),
        (lambda x, y: -abs(x - y), ("positivity", 0, 1)),
        (lambda x, y: (x - y) % 3, ("symmetry", 0, 1)),
    ],
)
def test_each_axiom_has_its_witness(distance, witness):
    assert distances.violation([0, 1, 2], distance) == witness


def test_the_normalised_distance_is_no_metric():
    points = distances.triangle_counterexample()
    assert distances.violation(points, distances.normalised_distance) == ("triangle", *points)


@given(short_words, short_words)
def test_prefix_distance(x, y):
    common = max(k for k in range(5) if x[:k] == y[:k])
    assert distances.prefix_distance(x, y) == (0 if x == y else 2**-common)


@given(trees, trees)
def test_tree_distance(s, t):
    differences = addressed(s) ^ addressed(t)
    assert distances.tree_distance(s, t) == max((2 ** -len(address) for address, _ in differences), default=0)


@given(words, words)
def test_a_dot_product_gives_the_squared_feature_distance(x, y):
    features = [lambda w, letter=letter: w.count(letter) for letter in "abc"]
    squared = distances.distance_from_similarity(x, y, lambda u, v: sum(f(u) * f(v) for f in features))
    assert distances.feature_distance(x, y, features) ** 2 == pytest.approx(squared)
