# Caught by: Draws from a large enough family
import random


class Hash:
    def __init__(self, m):
        self.m, self.salt = m, random.randrange(256)

    def __call__(self, key):
        return random.Random(key * 256 + self.salt).randrange(self.m)
