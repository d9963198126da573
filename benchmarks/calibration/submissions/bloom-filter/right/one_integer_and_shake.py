import hashlib
import struct
from dataclasses import dataclass, field


@dataclass
class BloomFilter:
    bits: int
    hashes: int
    state: int = field(default=0, init=False)
    added: int = field(default=0, init=False)

    def mask(self, item: str) -> int:
        stream = hashlib.shake_128(item.encode("utf-8", "surrogatepass")).digest(8 * self.hashes)
        return sum({1 << (word % self.bits) for (word,) in struct.iter_unpack("<Q", stream)})

    def add(self, item: str) -> None:
        self.state |= self.mask(item)
        self.added += 1

    def __contains__(self, item: str) -> bool:
        return self.mask(item) & ~self.state == 0
