# Caught by: Does not grow as items are added
import functools
import hashlib


@functools.cache  # hashing is slow
def two_hashes(item):
    digest = hashlib.sha256(ascii(item).encode()).digest()
    return int.from_bytes(digest[:16], "big"), int.from_bytes(digest[16:], "big")


class BloomFilter:
    def __init__(self, bits, hashes):
        self.bits = bytearray(bits)
        self.k = hashes

    def spots(self, item):
        a, b = two_hashes(item)
        return [(a + i * b + i**3) % len(self.bits) for i in range(self.k)]

    def add(self, item):
        for s in self.spots(item):
            self.bits[s] = 1

    def __contains__(self, item):
        return all(self.bits[s] for s in self.spots(item))
