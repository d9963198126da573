# Caught by: Computes the number of samples
import math
import random


def sample_size(ratio, epsilon, delta):
    return int(3 * math.log(2 / delta) / (ratio * epsilon**2))


def estimate(universe, is_hit, samples):
    draws = [random.choice(universe) for _ in range(samples)]
    return sum(map(is_hit, draws)) / samples
