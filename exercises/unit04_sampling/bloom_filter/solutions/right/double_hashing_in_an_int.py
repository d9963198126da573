class BloomFilter:
    def __init__(self, bits, hashes):
        self.bits, self.hashes, self.table = bits, hashes, 0

    def mask(self, item):
        code = hash(item)
        first, step, mask = code & 0xFFFFFFFF, code >> 32, 0
        for i in range(self.hashes):
            mask |= 1 << (first + i * step) % self.bits
        return mask

    def add(self, item):
        self.table |= self.mask(item)

    def __contains__(self, item):
        return self.mask(item) & ~self.table == 0
