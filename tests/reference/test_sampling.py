from unittest.mock import Mock

import pytest

from reference.sampling import estimate, sample_size


@pytest.mark.parametrize("hits", [range(250), range(750, 1000), range(0, 1000, 4)])
def test_the_estimate_keeps_its_promise_wherever_the_hits_lie(hits):
    samples = sample_size(0.25, 0.3, 0.1)
    estimates = [estimate(range(1000), hits.__contains__, samples) for _ in range(100)]
    assert sum(abs(value - 0.25) > 0.3 * 0.25 for value in estimates) <= 10
    assert sum(estimates) / 100 == pytest.approx(0.25, abs=0.01)


def test_one_call_a_sample_in_a_huge_universe():
    is_hit = Mock(return_value=True)
    assert estimate(range(10**15), is_hit, 17) == 1
    assert is_hit.call_count == 17


def test_an_epsilon_for_which_the_theorem_fails_is_refused():
    with pytest.raises(ValueError, match="at most 1"):
        sample_size(0.01, 20, 0.01)
