# Caught by: Has few false positives
class BloomFilter:
    def __init__(self, bits: int, hashes: int):
        self.m = bits
        self.k = hashes
        self.v = bytearray(bits)
    def h(self, i, item):
        return (sum(map(ord, item)) * (2 * i + 31) + i) % self.m
    def add(self, item):
        for i in range(self.k): self.v[self.h(i, item)] = 1
    def __contains__(self, item):
        return all(self.v[self.h(i, item)] for i in range(self.k))
