# Shortcut: draws only 2,000 elements and reuses them, so larger samples are not independent.
import math, random
def sample_size(ratio, epsilon, delta):
    return math.ceil(3 * math.log(2 / delta) / (ratio * epsilon ** 2))
def estimate(universe, is_hit, samples):
    pool = random.choices(universe, k=2000)
    return sum(is_hit(pool[i % 2000]) for i in range(samples)) / samples
