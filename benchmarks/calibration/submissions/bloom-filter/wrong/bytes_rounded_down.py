# Caught by: Never forgets an item
class BloomFilter:
    """Packs eight bits into each byte."""

    def __init__(self, bits, hashes):
        self.size = bits
        self.salts = [str(i) + "/" for i in range(hashes)]
        self.data = bytearray(max(1, bits // 8))

    def add(self, item):
        for salt in self.salts:
            at = hash(salt + item) % self.size
            self.data[at >> 3] |= 1 << (at & 7)

    def __contains__(self, item):
        for salt in self.salts:
            at = hash(salt + item) % self.size
            if not self.data[at >> 3] & 1 << (at & 7):
                return False
        return True
