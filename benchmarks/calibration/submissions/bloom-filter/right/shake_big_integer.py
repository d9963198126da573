import hashlib

class BloomFilter:
    def __init__(self, bits, hashes):
        self.m, self.k, self.word = bits, hashes, 0
    def _mask(self, item):
        data = hashlib.shake_128(item.encode("utf-8", "surrogatepass")).digest(6 * self.k)
        mask = 0
        for i in range(0, len(data), 6):
            mask |= 1 << (int.from_bytes(data[i:i+6], "big") % self.m)
        return mask
    def add(self, item):
        self.word |= self._mask(item)
    def __contains__(self, item):
        mask = self._mask(item)
        return self.word & mask == mask
