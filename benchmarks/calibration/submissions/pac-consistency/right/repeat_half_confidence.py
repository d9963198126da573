import math
import random
def fits(f, labels):
    if not isinstance(f, list) or len(f) > 3 or not all(isinstance(t, list) for t in f):
        return False
    for x, label in labels.items():
        if any(not isinstance(l, int) or not 0 < abs(l) <= len(x) for t in f for l in t):
            return False
        if label != any(all(x[abs(l) - 1] == (l > 0) for l in t) for t in f):
            return False
    return True
def has_consistent_dnf(positives, negatives, learner, delta):
    labels = dict.fromkeys(positives, True) | dict.fromkeys(negatives, False)
    if not labels:
        return True
    keys = list(labels)
    def draw():
        x = keys[random.randrange(len(keys))]
        return x, labels[x]
    return any(fits(learner(draw, 0.5 / len(keys), 0.5), labels) for _ in range(math.ceil(-math.log2(delta)) + 1))
