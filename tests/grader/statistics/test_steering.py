from itertools import product
from random import Random

import pytest

from grader.sandbox.guest.protocol import MOST_STEERED
from grader.statistics.steering import bits_of, loosen


@pytest.mark.parametrize("length", range(4))
def test_the_weights_of_one_length_stay_within_its_share(length):
    total = sum(2 ** -bits_of(tries) for tries in product(range(30), repeat=length))
    assert 0.8 < total * (MOST_STEERED + 1) <= 1 + 1e-9


def search(seed, rounds, rate, allowed):
    """Each candidate of each round errs with probability `rate`, and dictated choices always do."""
    rng = Random(seed)
    errs = [[rng.random() < rate for _ in range(50)] for _ in range(rounds)]
    return loosen(lambda tries: rounds if all(errs[i][t] for i, t in enumerate(tries)) else None, rounds, allowed)


def test_a_cap_of_forty_is_found_out_and_the_bound_itself_is_not():
    assert all(search(seed, 40, 1 / 4, 400 - 33) for seed in range(300))
    assert all(search(seed, 40, 1 / 2, 200 - 33) for seed in range(300))
    assert not any(search(seed, 40, 1 / 2, 40) for seed in range(300))
