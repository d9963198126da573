import random


class Hash:
    def __init__(self, m):
        self.m = m
        self.weights = [random.randrange(m) for _ in range(31)]

    def __call__(self, key):
        return sum(weight for bit, weight in enumerate(self.weights) if key >> bit & 1) % self.m
