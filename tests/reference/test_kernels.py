from collections import Counter
from itertools import combinations

import pytest
from Bio.Align import PairwiseAligner
from hypothesis import given
from hypothesis import strategies as st

from reference import kernels

words = st.text("ab", max_size=7)


def features(w, lengths, weight):
    """The feature vector written out, each occurrence of a subsequence weighted by its length and span."""
    vector = Counter()
    for length in lengths:
        for places in combinations(range(len(w)), length):
            span = places[-1] - places[0] + 1 if places else 0
            vector["".join(w[i] for i in places)] += weight(length, span)
    return vector


def contiguous(length, span):
    return length == span


@given(words, words, st.integers(1, 4), st.sampled_from([0.1, 0.5, 1, 2]))
def test_each_kernel_is_the_dot_product_of_its_features(x, y, p, decay):
    def dot(lengths, weight):
        of_x, of_y = features(x, lengths, weight), features(y, lengths, weight)
        return sum(of_x[s] * of_y[s] for s in of_x)

    assert kernels.parikh_kernel(x, y) == dot([1], contiguous)
    assert kernels.spectrum_kernel(x, y, p) == dot([p], contiguous)
    assert kernels.all_substrings_kernel(x, y) == dot(range(8), contiguous)
    assert kernels.all_subsequences_kernel(x, y) == dot(range(8), lambda length, span: 1)
    gap_weighted = dot([p], lambda length, span: decay**span)
    assert kernels.gap_weighted_kernel(x, y, p, decay) == pytest.approx(gap_weighted, rel=1e-12, abs=0)


@pytest.mark.parametrize(
    ("x", "y", "values"),
    [("aaba", "bbac", (5, 1, 8, 7)), ("aaba", "abac", (7, 2, 16, 11)), ("cata", "gatta", (6, 2, 14, 9))],
)
def test_known_values(x, y, values):
    assert values == (
        kernels.parikh_kernel(x, y),
        kernels.spectrum_kernel(x, y, 2),
        kernels.all_subsequences_kernel(x, y),
        kernels.all_substrings_kernel(x, y),
    )


@pytest.mark.parametrize(
    ("x", "y", "value"), [("cat", "cat", 9 / 64), ("cata", "gatta", 25 / 128), ("aa", "aa", 1 / 16)]
)
def test_known_gap_weighted_values(x, y, value):
    assert kernels.gap_weighted_kernel(x, y, 2, 0.5) == value


@given(st.text("abc", min_size=1, max_size=15), st.text("abc", min_size=1, max_size=15))
def test_alignment_counts_agree_with_biopython(x, y):
    aligner = PairwiseAligner(match_score=0, mismatch_score=-1, gap_score=-1)
    assert kernels.count_alignments(x, y) == len(aligner.align(x, y))
    assert kernels.count_alignments(x, "") == kernels.count_alignments("", y) == 1
