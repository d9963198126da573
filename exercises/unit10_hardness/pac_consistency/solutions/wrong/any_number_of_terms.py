# Caught by: Is not fooled by an answer that is no 3-term DNF
import random


def has_consistent_dnf(positives, negatives, learner, delta):
    sample = [(x, True) for x in positives] + [(x, False) for x in negatives]
    if not sample:
        return True
    terms = learner(lambda: random.choice(sample), 1 / (2 * len(sample)), delta)
    try:
        return all(any(all(x[abs(i) - 1] == (i > 0) for i in t) for t in terms) == label for x, label in sample)
    except (TypeError, IndexError):
        return False
