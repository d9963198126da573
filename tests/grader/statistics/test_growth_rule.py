from benchmarks.expected_cost import false_failures
from grader.statistics.growth import too_fast

SIZES = (100, 400, 1600)


def broken(**families):
    """Each family is its cost ÷ the bound at the three sizes, and then at 800."""
    return too_fast(
        lambda name, size, runs: families[name][(*SIZES, 800).index(size)], families, SIZES, 1.4, 1, lambda _: 0
    )


def test_growth_beyond_the_limit_fails_and_names_its_family():
    assert broken(tame=(1, 1.2, 1.39)) is None
    assert broken(tame=(1, 1, 1), wild=(1, 1.3, 1.7)).family == "wild"


def test_padding_the_smallest_inputs_hides_nothing():
    excess = broken(padded=(20, 4, 16, 8))
    assert (excess.low, excess.factor) == (400, 4)


def test_a_change_of_method_is_not_growth():
    assert broken(switching=(1, 5, 5)) is None
    assert broken(switching=(1, 1, 5, 5)) is None
    assert broken(switching=(1, 1, 5, 1)) is None


def test_a_family_that_was_merely_cheap_at_first_does_not_fail():
    assert broken(dear=(4, 4, 4), lucky=(1, 2, 4)) is None


def test_chance_alone_fails_no_right_quickselect():
    assert false_failures("quickselect", grades=1500, pool=24, solutions=1) == 0
