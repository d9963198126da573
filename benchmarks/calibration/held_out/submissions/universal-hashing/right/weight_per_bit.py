import random


class Hash:
    # Different keys differ in some bit, whose weight is uniform modulo m.
    def __init__(self, m):
        self.m = m
        self.weights = [random.randrange(m) for _ in range(31)]

    def __call__(self, key):
        return sum(w for i, w in enumerate(self.weights) if key >> i & 1) % self.m
