import random


class BloomFilter:
    def __init__(self, m, k):
        self.array = [0] * m
        self.salts = [str(random.random()) for _ in range(k)]

    def add(self, x):
        for s in self.salts:
            self.array[hash(s + x) % len(self.array)] = 1

    def __contains__(self, x):
        return min(self.array[hash(s + x) % len(self.array)] for s in self.salts)
