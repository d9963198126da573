import random
from dataclasses import dataclass


@dataclass
class Sample:
    pairs: list

    def draw(self):
        return random.choices(self.pairs)[0]

    def fits(self, formula):
        if not isinstance(formula, (list, tuple)) or len(formula) > 3:
            return False
        n = len(self.pairs[0][0])
        covered = set()
        for term in formula:
            if not isinstance(term, (list, tuple)):
                return False
            left = [x for x, _ in self.pairs]
            for lit in term:
                if not isinstance(lit, int) or not 0 < abs(lit) <= n:
                    return False
                left = [x for x in left if bool(x[abs(lit) - 1]) == (lit > 0)]
            covered.update(left)
        return covered == {x for x, label in self.pairs if label}


def has_consistent_dnf(positives, negatives, learner, delta):
    sample = Sample([(x, False) for x in negatives] + [(x, True) for x in positives])
    if not sample.pairs:
        return True
    return sample.fits(learner(sample.draw, 0.9 / len(sample.pairs), delta))
