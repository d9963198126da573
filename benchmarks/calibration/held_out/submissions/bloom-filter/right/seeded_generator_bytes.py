import random

class BloomFilter:
    def __init__(self, bits, hashes):
        assert bits >= 1 and hashes >= 1
        self.cells = bytearray(bits)
        self.hashes = hashes

    def places(self, item):
        return random.Random(ascii(item)).choices(range(len(self.cells)), k=self.hashes)

    def add(self, item):
        for p in self.places(item):
            self.cells[p] = 1

    def __contains__(self, item):
        return all(self.cells[p] for p in self.places(item))
