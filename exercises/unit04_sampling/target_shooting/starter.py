import math
import random


def sample_size(ratio, epsilon, delta):
    """Return how many samples put the estimate within (1 ± epsilon) * ratio with probability 1 - delta."""
    raise NotImplementedError


def estimate(universe, is_hit, samples):
    """Return the share of hits among this many random elements of the universe."""
    raise NotImplementedError
