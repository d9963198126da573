# Caught by: Takes no longer on a larger universe
import math
import random


def sample_size(ratio, epsilon, delta):
    return math.ceil(3 * math.log(2 / delta) / (ratio * epsilon**2))


def estimate(universe, is_hit, samples):
    universe = list(universe)
    draws = [random.choice(universe) for _ in range(samples)]
    return sum(map(is_hit, draws)) / samples
