import random
from dataclasses import dataclass, field


@dataclass
class BloomFilter:
    bits: int
    hashes: int
    cells: bytearray = field(init=False)

    def __post_init__(self):
        self.cells = bytearray(self.bits)

    def _draws(self, item):
        rng = random.Random(item)
        for _ in range(self.hashes):
            yield rng.randrange(self.bits)

    def add(self, item):
        for i in self._draws(item):
            self.cells[i] = 1

    def __contains__(self, item):
        return all(self.cells[i] for i in self._draws(item))
