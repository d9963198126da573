import random

P = 2 ** 61 - 1


class Hash:
    def __init__(self, m):
        self.m = m
        self.a = random.randrange(1, P)
        self.b = random.randrange(P)

    def __call__(self, key):
        return (self.a * key + self.b) % P % self.m
