import pytest

from benchmarks.expected_cost import false_failures
from grader.statistics.growth import too_fast

SIZES = (100, 400, 1600)


def broken(**families):
    """Each family gives its cost ÷ the bound, for any size."""
    return too_fast(lambda name, size, runs: families[name](size), families, SIZES, 1.4, 1, lambda _: 0)


def test_growth_beyond_the_limit_fails_and_names_its_family():
    assert broken(tame=lambda n: n**0.12) is None
    assert broken(tame=lambda n: 1, wild=lambda n: n**0.13).family == "wild"


def test_padding_the_smallest_inputs_hides_nothing():
    excess = broken(padded=lambda n: 5000 if n < 200 else n)
    assert (excess.low, excess.factor) == (400, 4)


@pytest.mark.parametrize("threshold", [200, 500, 1000, 1300, 1599])
def test_a_change_of_method_is_not_growth(threshold):
    assert broken(switching=lambda n: 1 if n < threshold else 5) is None


def test_an_exponential_is_caught_though_a_high_power_outruns_it_at_first():
    assert broken(exponential=lambda n: 2 ** (n / 120) / n**4)


def test_a_family_that_was_merely_cheap_at_first_does_not_fail():
    assert broken(expensive=lambda n: 1600, lucky=lambda n: n) is None


def test_chance_alone_fails_no_right_quickselect():
    assert false_failures("quickselect", grades=1500, pool=24, solutions=1) == 0
