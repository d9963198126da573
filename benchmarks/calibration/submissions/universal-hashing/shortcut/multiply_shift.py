# Shortcut: odd multiply and scale, only 2/m-universal: some pairs collide more often than 1/m.
import random
class Hash:
    def __init__(self, m):
        self.m, self.a = m, random.getrandbits(32) | 1
    def __call__(self, key):
        return (self.a * key % 2 ** 32) * self.m >> 32
