# Caught by: Never forgets an item
class BloomFilter:
    def __init__(self, bits, hashes):
        self.bits, self.hashes, self.word = bits, hashes, 0

    def places(self, item):
        return {hash(f"{i}-{item}") % self.bits for i in range(self.hashes)}

    def add(self, item):
        if item not in self:
            for p in self.places(item):
                self.word ^= 1 << p

    def __contains__(self, item):
        return all(self.word >> p & 1 for p in self.places(item))
