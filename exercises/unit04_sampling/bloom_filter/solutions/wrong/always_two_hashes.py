# Caught by: Uses its m bits and k hash functions
"""Ignores `hashes`. With 9,600 bits, 7 hashes and 1,000 items the rate is 3.5%, where 2p is 2.0%."""
import hashlib


class BloomFilter:
    def __init__(self, bits, hashes):
        self.cells = bytearray(bits)

    def places(self, item):
        raw = hashlib.blake2b(item.encode()).digest()
        return [int.from_bytes(half, "big") % len(self.cells) for half in (raw[:32], raw[32:])]

    def add(self, item):
        for place in self.places(item):
            self.cells[place] = 1

    def __contains__(self, item):
        return all(self.cells[place] for place in self.places(item))
