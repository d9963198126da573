# Caught by: Takes constant memory
import random


class Hash:
    def __init__(self, m):
        self.m = m
        self.cells = {}

    def __call__(self, key):
        return self.cells.setdefault(key, random.randrange(self.m))
