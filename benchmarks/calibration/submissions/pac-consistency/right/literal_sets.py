import random
def has_consistent_dnf(positives, negatives, learner, delta):
    sample = [(x, True) for x in positives] + [(x, False) for x in negatives]
    if not sample:
        return True
    n = len(sample[0][0])
    f = learner(lambda: random.choice(sample), 1 / (len(sample) + 1), delta)
    if not isinstance(f, (list, tuple)) or len(f) > 3:
        return False
    for t in f:
        if not isinstance(t, (list, tuple)) or not all(type(l) is int and 1 <= abs(l) <= n for l in t):
            return False
    for x, label in sample:
        true = {i if b else -i for i, b in enumerate(x, 1)}
        if any(true.issuperset(t) for t in f) != label:
            return False
    return True
