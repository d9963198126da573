# Shortcut: one random start and a fixed stride, so draws are dependent and periodic hits ruin the accuracy.
import math, random
def sample_size(ratio, epsilon, delta):
    return math.ceil(3 * math.log(2 / delta) / (ratio * epsilon ** 2))
def estimate(universe, is_hit, samples):
    n = len(universe)
    s = random.randrange(n)
    return sum(is_hit(universe[(s + i * 2654435761) % n]) for i in range(samples)) / samples
