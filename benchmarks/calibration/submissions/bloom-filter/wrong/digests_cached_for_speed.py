# Caught by: Does not grow as items are added
import functools, hashlib
@functools.lru_cache(maxsize=None)
def digest(item, i):
    return int.from_bytes(hashlib.sha1(ascii((i, item)).encode()).digest(), "big")
class BloomFilter:
    def __init__(self, bits, hashes):
        self.on = [False] * bits
        self.k = hashes
    def add(self, item):
        for i in range(self.k):
            self.on[digest(item, i) % len(self.on)] = True
    def __contains__(self, item):
        return all(self.on[digest(item, i) % len(self.on)] for i in range(self.k))
