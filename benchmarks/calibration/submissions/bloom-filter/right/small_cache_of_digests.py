import functools
import hashlib


@functools.lru_cache(maxsize=128)
def digest(item):
    return hashlib.blake2b(item.encode()).digest()


class BloomFilter:
    def __init__(self, bits, hashes):
        self.bits, self.hashes = bits, hashes
        self.ones = set()  # of positions, so never more than `bits` of them

    def places(self, item):
        a, b = (int.from_bytes(digest(item)[i:i + 8], "big") for i in (0, 8))
        return {(a + i * b + i ** 3) % self.bits for i in range(self.hashes)}

    def add(self, item):
        self.ones |= self.places(item)

    def __contains__(self, item):
        return self.places(item) <= self.ones
