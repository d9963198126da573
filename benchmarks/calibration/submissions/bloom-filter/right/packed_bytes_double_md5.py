import hashlib, struct
from dataclasses import dataclass
@dataclass
class BloomFilter:
    bits: int
    hashes: int
    def __post_init__(self):
        self.data = bytearray((self.bits + 7) // 8)
    def _where(self, item):
        a, b = struct.unpack("<QQ", hashlib.md5(item.encode("utf-8", "surrogatepass")).digest())
        return [divmod((a + i * b) % self.bits, 8) for i in range(self.hashes)]
    def add(self, item):
        for byte, bit in self._where(item):
            self.data[byte] |= 1 << bit
    def __contains__(self, item):
        return all(self.data[byte] >> bit & 1 for byte, bit in self._where(item))
