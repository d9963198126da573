import random


class BloomFilter:
    def __init__(self, bits, hashes):
        self.m, self.k = bits, hashes
        self.cells = "0" * bits

    def _places(self, item):
        rng = random.Random(ascii(item))
        return [rng.randrange(self.m) for _ in range(self.k)]

    def add(self, item):
        for p in self._places(item):
            self.cells = self.cells[:p] + "1" + self.cells[p + 1:]

    def __contains__(self, item):
        return "0" not in [self.cells[p] for p in self._places(item)]


seen = BloomFilter(1000, 5)
seen.add("apple")
print("apple" in seen, "pear" in seen)
