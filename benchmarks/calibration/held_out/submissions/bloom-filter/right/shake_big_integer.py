import hashlib

class BloomFilter:
    def __init__(self, bits, hashes):
        self.m, self.k, self.state = bits, hashes, 0

    def mask(self, item):
        raw = hashlib.shake_128(item.encode("utf-8", "surrogatepass")).digest(8 * self.k)
        mask = 0
        for i in range(0, len(raw), 8):
            mask |= 1 << int.from_bytes(raw[i:i+8], "big") % self.m
        return mask

    def add(self, item):
        self.state |= self.mask(item)

    def __contains__(self, item):
        mask = self.mask(item)
        return self.state & mask == mask
