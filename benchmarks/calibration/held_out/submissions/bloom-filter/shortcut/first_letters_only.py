# Shortcut: hashes only the first 64 characters, so long lookalikes all collide.
class BloomFilter:
    def __init__(self, bits, hashes):
        self.a, self.k = bytearray(bits), hashes
    def add(self, item):
        for i in range(self.k): self.a[hash(f"{i}:{item[:64]}") % len(self.a)] = 1
    def __contains__(self, item):
        return all(self.a[hash(f"{i}:{item[:64]}") % len(self.a)] for i in range(self.k))
