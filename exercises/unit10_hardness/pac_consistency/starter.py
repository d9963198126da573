import random


def has_consistent_dnf(positives, negatives, learner, delta):
    """Return whether a 3-term DNF fits the sample: never a false yes, and a false no with probability <= delta."""
    raise NotImplementedError
