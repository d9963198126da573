# Caught by: Has no keys that always collide
import random

P = 2**61 - 1
A, B = random.randrange(1, P), random.randrange(P)


class Hash:
    def __init__(self, m):
        self.m = m

    def __call__(self, key):
        return (A * key + B) % P % self.m
