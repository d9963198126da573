# Shortcut: uses at most four hash functions, whatever k is.
class BloomFilter:
    def __init__(self, bits, hashes): self.t, self.k = bytearray(bits), min(hashes, 4)
    def add(self, item):
        for i in range(self.k): self.t[hash(str(i) + item) % len(self.t)] = 1
    def __contains__(self, item): return all(self.t[hash(str(i) + item) % len(self.t)] for i in range(self.k))
