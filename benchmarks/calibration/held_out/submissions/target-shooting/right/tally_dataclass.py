from dataclasses import dataclass
from math import ceil, log
from random import Random

@dataclass
class Tally:
    hits: int = 0
    shots: int = 0

def sample_size(ratio, epsilon, delta):
    assert 0 < ratio <= 1 and 0 < epsilon <= 1 and 0 < delta < 1
    return ceil(3 * log(2 / delta) / (ratio * epsilon * epsilon))

def estimate(universe, is_hit, samples):
    rng, tally = Random(), Tally()
    while tally.shots < samples:
        tally.shots += 1
        if is_hit(universe[rng.randrange(len(universe))]):
            tally.hits += 1
    return tally.hits / tally.shots
