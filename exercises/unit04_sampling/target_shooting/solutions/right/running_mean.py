import math
import random


def sample_size(ratio, epsilon, delta):
    return -(-3 * math.log(2 / delta) // (ratio * epsilon**2))


def estimate(universe, is_hit, samples):
    mean = 0
    for count in range(1, samples + 1):
        element = universe[random.randint(0, len(universe) - 1)]
        mean += (is_hit(element) - mean) / count
    return mean
