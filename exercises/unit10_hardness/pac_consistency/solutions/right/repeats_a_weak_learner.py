import math
import random
from fractions import Fraction


def has_consistent_dnf(positives, negatives, learner, delta):
    sample = [(x, True) for x in positives] + [(x, False) for x in negatives]
    for _ in range(math.ceil(math.log2(1 / delta))):
        terms = learner(lambda: random.choice(sample), Fraction(1, len(sample) + 1), 0.5) if sample else []
        try:
            values = [any(all(x[abs(i) - 1] == (i > 0) for i in term) for term in terms) for x, _ in sample]
            if len(terms) <= 3 and values == [label for _, label in sample]:
                return 1
        except Exception:
            pass
    return 0
