# Caught by: Does not grow as items are added
from functools import cache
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

    @cache
    def places(self, item):
        return [hash(f"{i}/{item}") % len(self.table) for i in range(self.hashes)]
