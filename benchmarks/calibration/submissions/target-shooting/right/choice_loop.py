import math
import random


def sample_size(ratio, epsilon, delta):
    return math.ceil(3 * math.log(2 / delta) / (ratio * epsilon ** 2))


def estimate(universe, is_hit, samples):
    hits = 0
    for _ in range(samples):
        if is_hit(random.choice(universe)):
            hits += 1
    return hits / samples
