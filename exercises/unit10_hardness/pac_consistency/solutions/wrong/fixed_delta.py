# Caught by: Does not give up while the learner may still fail
import random


def has_consistent_dnf(positives, negatives, learner, delta):
    sample = [(x, True) for x in positives] + [(x, False) for x in negatives]
    return not sample or fits(learner(lambda: random.choice(sample), 0.5 / len(sample), 0.05), positives, negatives)


def fits(terms, positives, negatives):
    def accepted(example):
        true = {i if bit else -i for i, bit in enumerate(example, 1)}
        return any(set(term) <= true for term in terms)

    try:
        return len(terms) <= 3 and all(map(accepted, positives)) and not any(map(accepted, negatives))
    except TypeError:
        return False
