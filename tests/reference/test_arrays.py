from fractions import Fraction
from unittest.mock import Mock

import numpy as np
import pytest
import sympy
from hypothesis import given
from hypothesis import strategies as st

from reference import kernels
from reference.arrays import gram_matrix, is_positive_semidefinite, is_product


def test_freivalds_survives_overflow_on_the_way(chance):
    a, b = np.identity(4, dtype=np.int64), np.full((4, 4), 2**62)
    c = b.copy()
    assert chance(lambda: is_product(a, b, c, 1)) == 1
    c[1, 2] += 1
    assert chance(lambda: is_product(a, b, c, 2)) == Fraction(1, 4)


def test_freivalds_multiplies_in_the_right_order():
    a, b = np.random.default_rng(0).integers(-(2**26), 2**26, (2, 30, 30))
    assert is_product(a, b, a @ b, 20)
    assert not is_product(a, b, b @ a, 20)


def test_gram_matrix_asks_once_for_each_pair():
    kernel = Mock(side_effect=lambda x, y: x * y)
    assert np.array_equal(gram_matrix(range(5), kernel), np.outer(range(5), range(5)))
    assert kernel.call_count == 15


@given(st.lists(st.text("ab", max_size=6), max_size=8))
def test_kernels_have_positive_semidefinite_gram_matrices(words):
    for kernel in kernels.parikh_kernel, kernels.all_substrings_kernel, kernels.all_subsequences_kernel:
        assert is_positive_semidefinite(gram_matrix(words, kernel))


def test_counting_alignments_is_no_kernel():
    gram = gram_matrix(["a", "aa"], kernels.count_alignments)
    assert gram.tolist() == [[1, 2], [2, 1]]
    assert not is_positive_semidefinite(gram)


@given(st.lists(st.integers(-2, 2), min_size=6, max_size=6), st.integers(-1, 1))
def test_definiteness_agrees_with_sympy(entries, shift):
    factor = np.reshape(entries, (3, 2))
    matrix = factor @ factor.T + shift * np.diag([1, 0, 0])
    assert is_positive_semidefinite(matrix) == sympy.Matrix(matrix).is_positive_semidefinite


@pytest.mark.parametrize("scale", [1e-20, 1, 1e20])
def test_the_scale_does_not_matter(scale):
    assert is_positive_semidefinite(scale * np.outer([1, 3, 7], [1, 3, 7]))
    assert not is_positive_semidefinite(scale * np.diag([1, -1e-6]))
    assert not is_positive_semidefinite(scale * np.array([[1, 5], [0, 1]]))
