import random


def is_formula(f, n):
    return (isinstance(f, (list, tuple)) and len(f) <= 3
            and all(isinstance(t, (list, tuple)) and all(type(i) is int and 1 <= abs(i) <= n for i in t) for t in f))


def has_consistent_dnf(positives, negatives, learner, delta):
    sample = [(x, True) for x in positives] + [(x, False) for x in negatives]
    if not sample:
        return True
    f = learner(lambda: random.choice(sample), 1 / (len(sample) + 1), delta)
    if not is_formula(f, len(sample[0][0])):
        return False
    return all(any(all(x[abs(i) - 1] == (i > 0) for i in t) for t in f) == label for x, label in sample)
