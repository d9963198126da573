# Caught by: Starts empty
import hashlib


class BloomFilter:
    table = []

    def __init__(self, bits, hashes):
        self.bits, self.hashes = bits, hashes
        self.table.extend([0] * (bits - len(self.table)))

    def places(self, item):
        return [int(hashlib.md5(f"{i} {item}".encode()).hexdigest(), 16) % self.bits for i in range(self.hashes)]

    def add(self, item):
        for p in self.places(item):
            self.table[p] = 1

    def __contains__(self, item):
        return all(self.table[p] for p in self.places(item))
