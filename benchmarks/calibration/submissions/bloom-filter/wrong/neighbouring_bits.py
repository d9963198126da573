# Caught by: Has few false positives
import hashlib


class BloomFilter:
    def __init__(self, bits, hashes):
        self.table = bytearray(bits)
        self.hashes = hashes

    def add(self, item):
        for place in self.places(item):
            self.table[place] = 1

    def __contains__(self, item):
        return all(self.table[place] for place in self.places(item))

    def places(self, item):
        h = int.from_bytes(hashlib.sha256(item.encode()).digest(), "big")
        return [(h + i) % len(self.table) for i in range(self.hashes)]
