from array import array
from functools import lru_cache


@lru_cache(maxsize=16)
def positions(item, m, k):
    return tuple(hash(f"{i}|{item}") % m for i in range(k))


class BloomFilter:
    __slots__ = ("words", "m", "k")

    def __init__(self, bits, hashes):
        self.words = array("H", [0]) * (bits // 16 + 1)
        self.m, self.k = bits, hashes

    def add(self, item):
        for word, bit in (divmod(p, 16) for p in positions(item, self.m, self.k)):
            self.words[word] |= 1 << bit

    def __contains__(self, item):
        return all(self.words[p // 16] >> p % 16 & 1 for p in positions(item, self.m, self.k))
