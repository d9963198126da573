# Caught by: Makes two keys collide with probability at most 1/m
import random

PRIME = 2**61 - 1


class Hash:
    def __init__(self, m):
        self.m, self.a = m, random.randrange(1, PRIME)

    def __call__(self, key):
        return self.a * key % PRIME % self.m
