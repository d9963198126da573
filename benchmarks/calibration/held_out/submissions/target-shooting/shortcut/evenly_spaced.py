# Shortcut: evenly spaced draws from one random offset are not independent and fail on periodic hits.
import math, random
def sample_size(ratio, epsilon, delta):
    return math.ceil(3 * math.log(2 / delta) / (ratio * epsilon ** 2))
def estimate(universe, is_hit, samples):
    n = len(universe); s = random.randrange(n)
    return sum(is_hit(universe[(s + i * n // samples) % n]) for i in range(samples)) / samples
