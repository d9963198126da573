# Caught by: Makes two keys collide with probability at most 1/m
import random


class Hash:
    def __init__(self, m):
        self.m = m
        self.cell = random.randrange(m)

    def __call__(self, key):
        return self.cell
