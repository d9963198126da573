# Caught by: Has few false positives
from hashlib import shake_256

class BloomFilter:
    def __init__(self, bits, hashes):
        self.m = bits
        self.k = hashes
        self.on = [False] * bits

    def add(self, item):
        for b in shake_256(ascii(item).encode()).digest(self.k):
            self.on[b % self.m] = True

    def __contains__(self, item):
        return all(self.on[b % self.m] for b in shake_256(ascii(item).encode()).digest(self.k))

f = BloomFilter(1000, 5); f.add("apple")
print("apple" in f, "pear" in f)
