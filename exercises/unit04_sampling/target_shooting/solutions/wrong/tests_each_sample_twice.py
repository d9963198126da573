# Caught by: Tests each sample once
import math
import random


def sample_size(ratio, epsilon, delta):
    return math.ceil(3 * math.log(2 / delta) / (ratio * epsilon**2))


def estimate(universe, is_hit, samples):
    draws = [random.choice(universe) for _ in range(samples)]
    hits = [x for x in draws if is_hit(x)]
    misses = [x for x in draws if not is_hit(x)]
    return len(hits) / (len(hits) + len(misses))
