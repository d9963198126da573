import secrets
class Sampler:
    def __init__(self, positives, negatives):
        self.examples = [*positives, *negatives]
        self.cut = len(positives)
    def __call__(self):
        i = secrets.randbelow(len(self.examples))
        return self.examples[i], i < self.cut
def has_consistent_dnf(positives, negatives, learner, delta):
    if not positives and not negatives:
        return True
    formula = learner(Sampler(positives, negatives), 0.01, delta / 2)
    def accepts(x):
        value = {sign * i: bool(b) == (sign > 0) for i, b in enumerate(x, 1) for sign in (1, -1)}
        return any([all([value[l] for l in term]) for term in formula])
    try:
        return len(formula) <= 3 and all(map(accepts, positives)) and not any(map(accepts, negatives))
    except (TypeError, KeyError):
        return False
