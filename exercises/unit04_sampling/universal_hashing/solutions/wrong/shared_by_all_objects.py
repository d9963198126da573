# Caught by: Gives each key one value from 0 to m − 1
import random

P = 2**61 - 1


class Hash:
    def __init__(self, m):
        self.m = m
        Hash.a = random.randrange(1, P)
        Hash.b = random.randrange(P)

    def __call__(self, key):
        return (self.a * key + self.b) % P % self.m
