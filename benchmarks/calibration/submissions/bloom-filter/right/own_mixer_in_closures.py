import random
M = 2**64 - 1
def make_hash(m):
    seed = random.getrandbits(64)
    def h(word):
        x = seed
        for ch in word:
            x = (x + ord(ch) + 0x9E3779B97F4A7C15) & M
            x = (x ^ x >> 30) * 0xBF58476D1CE4E5B9 & M
            x = (x ^ x >> 27) * 0x94D049BB133111EB & M
            x ^= x >> 31
        return x % m
    return h
class BloomFilter:
    def __init__(self, bits, hashes):
        self.fs = [make_hash(bits) for _ in range(hashes)]
        self.B = [0 for _ in range(bits)]
    def add(self, item):
        for f in self.fs: self.B[f(item)] = 1
    def __contains__(self, item):
        return sum(self.B[f(item)] for f in self.fs) == len(self.fs)
