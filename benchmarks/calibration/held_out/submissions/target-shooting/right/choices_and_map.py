import math
import random

def sample_size(ratio, epsilon, delta):
    return math.ceil(3 * math.log(2 / delta) / (ratio * epsilon ** 2))

def estimate(universe, is_hit, samples):
    return sum(map(is_hit, random.choices(universe, k=samples))) / samples
