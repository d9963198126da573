import random
from fractions import Fraction

import numpy as np
import pytest
import sympy
from hypothesis import given
from hypothesis import strategies as st

from reference.checking import is_product, multiply, same_product

polynomials = st.lists(st.lists(st.integers(-9, 9), max_size=4), max_size=4)


def matrix(n):
    return [[random.randrange(-(2**70), 2**70) for _ in range(n)] for _ in range(n)]


def identity(n):
    return np.identity(n, dtype=int).tolist()


def expanded(factors):
    x = sympy.Symbol("x")
    product = sympy.Poly(1, x)
    for factor in factors:
        product *= sympy.Poly(factor[::-1] or [0], x)
    return [int(coefficient) for coefficient in reversed(product.all_coeffs())]


@pytest.mark.parametrize("n", [1, 2, 4, 8])
def test_products_agree_with_numpy(n):
    a, b = matrix(n), matrix(n)
    c = (np.array(a, dtype=object) @ np.array(b, dtype=object)).tolist()
    assert multiply(a, b) == c
    assert is_product(a, b, c, 10)
    assert is_product(b, a, c, 30) == (n == 1)


@pytest.mark.parametrize(
    ("a", "c", "error"),
    [
        (identity(2), [[1, 0], [5, 1]], Fraction(1, 2)),
        (identity(2), [[2, -1], [-1, 2]], Fraction(1, 2)),
        (identity(2), [[2, 0], [-1, 1]], Fraction(1, 2)),
        (identity(3), [[0] * 3] * 3, Fraction(1, 8)),
        ([[2**27]], [[2**54 + 1]], Fraction(1, 2)),
    ],
)
def test_exact_error_of_freivalds(chance, a, c, error):
    assert chance(lambda: is_product(a, a, c, 1)) == error
    assert chance(lambda: is_product(a, a, c, 2)) == error**2


def test_strassen_multiplies_seven_times_a_level():
    products = []

    class Entry:
        def __add__(self, other):
            return Entry()

        __sub__ = __add__

        def __mul__(self, other):
            products.append(None)
            return Entry()

    multiply([[Entry()] * 8] * 8, [[Entry()] * 8] * 8)
    assert len(products) == 7**3


@pytest.mark.parametrize("n", [0, 3, 6])
def test_strassen_refuses_other_sizes(n):
    with pytest.raises(ValueError, match="power of two"):
        multiply(matrix(n), matrix(n))


@given(polynomials, polynomials)
def test_polynomial_products_agree_with_sympy(ps, qs):
    assert same_product(ps, [expanded(ps)], 3)
    assert same_product(ps, qs, 40) == (expanded(ps) == expanded(qs))


def test_products_that_agree_at_many_small_integers(chance):
    p = expanded([[-i, 1] for i in range(1, 10)])
    assert 0 < chance(lambda: same_product([p], [[]], 1)) <= Fraction(1, 2)
    assert 0 < chance(lambda: same_product([p], [p, [2]], 2)) <= Fraction(1, 4)


def test_a_difference_that_a_popular_modulus_divides():
    assert not same_product([[2]] * 61, [[1]], 1)
