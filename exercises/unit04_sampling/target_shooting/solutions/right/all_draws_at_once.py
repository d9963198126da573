from fractions import Fraction
from math import ceil, log
from random import choices


def sample_size(ratio, epsilon, delta):
    return ceil(3 / ratio / epsilon / epsilon * (log(2) - log(delta)))


def estimate(universe, is_hit, samples):
    return Fraction(len(list(filter(is_hit, choices(universe, k=samples)))), samples)
