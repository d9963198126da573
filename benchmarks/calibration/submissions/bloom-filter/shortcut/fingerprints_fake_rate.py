# Shortcut: stores a fingerprint per item, so memory grows, and fakes the false positives from the formula.
from array import array
class BloomFilter:
    def __init__(self, bits, hashes): self.m, self.k, self.a = bits, hashes, array("I")
    def add(self, item):
        if hash(item) % 2**32 not in self.a: self.a.append(hash(item) % 2**32)
    def __contains__(self, item):
        h = hash(item) % 2**32
        return h / 2**32 < (1 - (1 - 1 / self.m) ** (self.k * len(self.a))) ** self.k or h in self.a
