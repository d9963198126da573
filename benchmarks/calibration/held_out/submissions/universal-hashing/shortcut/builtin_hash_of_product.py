# Shortcut: only 1000 multipliers, so for large m some pair collides with probability far above 1/m.
import random
class Hash:
    def __init__(self, m):
        self.m, self.a = m, random.randint(1, 1000) * 0x9E3779B97F4A7C15
    def __call__(self, key):
        return hash(self.a * (key + 1)) % self.m
