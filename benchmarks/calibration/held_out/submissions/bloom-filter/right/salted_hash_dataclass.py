from dataclasses import dataclass

@dataclass
class BloomFilter:
    bits: int
    hashes: int

    def __post_init__(self):
        self.data = bytearray((self.bits + 7) // 8)

    def _slots(self, item):
        for i in range(self.hashes):
            yield divmod(hash(f"{i}:{item}") % self.bits, 8)

    def add(self, item):
        for byte, bit in self._slots(item):
            self.data[byte] |= 1 << bit

    def __contains__(self, item):
        return all(self.data[byte] >> bit & 1 for byte, bit in self._slots(item))

if __name__ == "__main__":
    demo = BloomFilter(1000, 5)
    demo.add("apple")
    print("apple" in demo, "pear" in demo)
