# Caught by: Says yes just when the learner's terms fit
import random


def has_consistent_dnf(positives, negatives, learner, delta):
    sample = [(x, True) for x in positives] + [(x, False) for x in negatives]
    return not sample or learner(lambda: random.choice(sample), 1 / (2 * len(sample)), delta) is not None
