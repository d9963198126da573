class BloomFilter:
    def __init__(self, bits, hashes):
        assert bits >= 1 and hashes >= 1
        self.bits, self.hashes = bits, hashes
        self.data = bytearray((bits + 7) // 8)
    def _places(self, item):
        for i in range(self.hashes):
            yield divmod(hash(f"{i}:{item}") % self.bits, 8)
    def add(self, item):
        for byte, bit in self._places(item):
            self.data[byte] |= 1 << bit
    def __contains__(self, item):
        for byte, bit in self._places(item):
            if not self.data[byte] >> bit & 1:
                return False
        return True
