# Shortcut: only 256 functions in all, so for large m some pairs collide with probability 1/256 or more.
import random
class Hash:
    def __init__(self, m):
        self.m, self.salt = m, random.randrange(256)
    def __call__(self, key):
        return random.Random(key * 256 + self.salt).randrange(self.m)
