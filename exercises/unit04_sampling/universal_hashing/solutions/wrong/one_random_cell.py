# Caught by: Has no keys that always collide
import random


class Hash:
    def __init__(self, m):
        self.m = m
        self.cell = random.randrange(m)

    def __call__(self, key):
        return self.cell
