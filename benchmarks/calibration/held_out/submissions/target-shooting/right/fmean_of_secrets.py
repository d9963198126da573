import math
import secrets
import statistics

def sample_size(ratio, epsilon, delta):
    top = 3 * (math.log(2) - math.log(delta))
    return math.ceil(top / (ratio * epsilon ** 2))

def estimate(universe, is_hit, samples):
    return statistics.fmean([1 if is_hit(secrets.choice(universe)) else 0 for _ in range(samples)])
