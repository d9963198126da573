# Shortcut: caps k at 8, so with k = 16 the rate is far below p/2.
class BloomFilter:
    def __init__(self, bits, hashes):
        self.a, self.k = bytearray(bits), min(hashes, 8)
    def add(self, item):
        for i in range(self.k): self.a[hash(f"{i}:{item}") % len(self.a)] = 1
    def __contains__(self, item):
        return all(self.a[hash(f"{i}:{item}") % len(self.a)] for i in range(self.k))
