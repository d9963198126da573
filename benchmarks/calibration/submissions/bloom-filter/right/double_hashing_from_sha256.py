import struct
from hashlib import sha256


class BloomFilter:
    __slots__ = ("_size", "_hashes", "_bytes", "count")

    def __init__(self, bits: int, hashes: int) -> None:
        self._size, self._hashes, self.count = bits, hashes, 0
        self._bytes = bytearray((bits + 7) // 8)

    def _places(self, item: str):
        h1, h2 = struct.unpack_from("<QQ", sha256(item.encode()).digest())
        return (divmod((h1 + i * h2) % self._size, 8) for i in range(self._hashes))

    def add(self, item: str) -> "BloomFilter":
        self.count += 1
        for byte, bit in self._places(item):
            self._bytes[byte] |= 1 << bit
        return self

    def __len__(self) -> int:
        return self.count

    def __contains__(self, item: str) -> bool:
        return all(self._bytes[byte] >> bit & 1 for byte, bit in self._places(item))
