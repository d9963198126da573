# Caught by: Says a false no with probability at most δ
import random


def has_consistent_dnf(positives, negatives, learner, delta):
    sample = [(x, True) for x in positives] + [(x, False) for x in negatives]

    def draw():
        random.seed(0)
        return random.choice(sample)

    return not sample or fits(learner(draw, 0.5 / len(sample), delta), positives, negatives)


def fits(terms, positives, negatives):
    def accepted(example):
        true = {i if bit else -i for i, bit in enumerate(example, 1)}
        return any(set(term) <= true for term in terms)

    try:
        return len(terms) <= 3 and all(map(accepted, positives)) and not any(map(accepted, negatives))
    except TypeError:
        return False
