from math import ceil, log
from random import choices
from statistics import fmean


def sample_size(ratio, epsilon, delta):
    assert 0 < ratio <= 1 and 0 < epsilon <= 1 and 0 < delta < 1
    return ceil(3 * (log(2) - log(delta)) / (ratio * epsilon * epsilon))


def estimate(universe, is_hit, samples):
    return fmean([1 if is_hit(e) else 0 for e in choices(universe, k=samples)])
