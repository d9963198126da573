from fractions import Fraction

import pytest
import sympy
from hypothesis import given
from hypothesis import strategies as st

from reference.primality import (
    fermat,
    find_divisor,
    is_prime,
    is_witness,
    miller_rabin,
    power_mod,
    split_twos,
)


def test_small_numbers_agree_with_sympy():
    for n in range(2000):
        assert is_prime(n) == miller_rabin(n, 20) == sympy.isprime(n), n
    assert all(fermat(p, 3) for p in sympy.primerange(2000))


def test_trial_division_reaches_the_square_root():
    assert not is_prime(sympy.prevprime(2**20) ** 2)


@given(st.integers(1, 2**128))
def test_large_numbers_agree_with_sympy(n):
    assert miller_rabin(n, 20) == sympy.isprime(n)
    assert miller_rabin(sympy.nextprime(n), 2) and fermat(sympy.nextprime(n), 2)


@given(st.integers(-(2**512), 2**512), st.integers(0, 2**512), st.integers(1, 2**512))
def test_power_agrees_with_the_built_in(base, exponent, modulus):
    assert power_mod(base, exponent, modulus) == pow(base, exponent, modulus)


def test_values_that_floats_or_a_missing_reduction_get_wrong():
    assert power_mod(3, 2**53 + 3, 1000003) == 744633
    assert power_mod(2, 1, 2) == power_mod(5, 0, 1) == 0
    assert miller_rabin(18014398509482143, 5)


@given(st.integers(0, 300), st.integers(0, 2**200))
def test_split_twos(k, half):
    assert split_twos((2 * half + 1) << k) == (k, 2 * half + 1)


def test_arguments_without_an_answer_are_refused():
    with pytest.raises(ValueError, match="at least 1"):
        split_twos(0)
    with pytest.raises(ValueError, match="at least 0"):
        power_mod(2, -1, 5)


def test_a_guess_rarely_finds_the_root_of_a_square(chance):
    assert chance(lambda: find_divisor(10201, 1)) == Fraction(1, 100)
    assert chance(lambda: find_divisor(25, 2)) == Fraction(7, 16)


@given(st.integers(4, 500))
def test_a_divisor_is_proper(n):
    assert find_divisor(n, 10) in [None, *sympy.divisors(n)[1:-1]]


@pytest.mark.parametrize(
    ("n", "strong_liars", "fermat_liars"), [(91, 17, 35), (561, 9, 319), (1891, 449, 899), (2047, 241, 483)]
)
def test_exact_error_of_one_round(chance, n, strong_liars, fermat_liars):
    assert chance(lambda: miller_rabin(n, 1)) == Fraction(strong_liars, n - 2)
    assert chance(lambda: fermat(n, 1)) == Fraction(fermat_liars, n - 2)


def test_rounds_are_independent(chance):
    assert chance(lambda: miller_rabin(91, 2)) == Fraction(17, 89) ** 2
    assert chance(lambda: fermat(91, 2)) == Fraction(35, 89) ** 2


@pytest.mark.parametrize(
    ("n", "primes_beaten", "strong_rate", "fermat_rate"),
    [
        (3215031751, 4, 0.248, 0.992),
        (3825123056546413051, 11, 0.25, 1),
        (3317044064679887385961981, 13, 0.1875, 0.5),
    ],
)
def test_numbers_built_to_beat_fixed_bases(n, primes_beaten, strong_rate, fermat_rate):
    assert not any(is_witness(sympy.prime(i + 1), n) for i in range(primes_beaten))
    assert sum(miller_rabin(n, 1) for _ in range(3000)) / 3000 == pytest.approx(strong_rate, abs=0.03)
    assert sum(fermat(n, 1) for _ in range(3000)) / 3000 == pytest.approx(fermat_rate, abs=0.03)
