# Caught by: Has few false positives
import hashlib


class BloomFilter:
    def __init__(self, bits, hashes):
        self.table, self.hashes = [False] * bits, hashes

    def positions(self, item):
        for i in range(self.hashes):
            yield int(hashlib.md5(f"{i}:{item}".encode()).hexdigest(), 16) % len(self.table)

    def add(self, item):
        for position in self.positions(item):
            self.table[position] = True

    def __contains__(self, item):
        return any(self.table[position] for position in self.positions(item))
