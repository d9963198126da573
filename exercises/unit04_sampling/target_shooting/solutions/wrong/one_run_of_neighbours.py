# Caught by: Is within (1 ± ε) of the ratio with probability 1 − δ
import math
import random


def sample_size(ratio, epsilon, delta):
    return math.ceil(3 * math.log(2 / delta) / (ratio * epsilon**2))


def estimate(universe, is_hit, samples):
    start = random.randrange(len(universe))
    draws = [universe[(start + i) % len(universe)] for i in range(samples)]
    return sum(map(is_hit, draws)) / samples
