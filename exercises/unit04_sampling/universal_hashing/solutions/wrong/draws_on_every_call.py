# Caught by: Gives each key one value from 0 to m − 1
import random

P = 2**61 - 1


class Hash:
    def __init__(self, m):
        self.m = m

    def __call__(self, key):
        return (random.randrange(1, P) * key + random.randrange(P)) % P % self.m
