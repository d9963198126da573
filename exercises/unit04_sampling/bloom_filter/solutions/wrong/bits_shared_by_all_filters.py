# Caught by: Starts empty
class BloomFilter:
    table = set()

    def __init__(self, bits, hashes):
        self.bits, self.hashes = bits, hashes

    def add(self, item):
        self.table.update(hash((i, item)) % self.bits for i in range(self.hashes))

    def __contains__(self, item):
        return all(hash((i, item)) % self.bits in self.table for i in range(self.hashes))
