import random


class Hash:
    """Two keys differ in some bit, whose weight is uniform modulo m."""

    def __init__(self, m):
        assert m >= 1
        self.m = m
        self.weights = tuple(random.randrange(m) for _ in range(31))

    def __call__(self, key):
        return sum(w for i, w in enumerate(self.weights) if key >> i & 1) % self.m
