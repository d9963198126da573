"""Hash tables, random hash functions and Bloom filters."""

import hashlib
import random
from collections import Counter
from collections.abc import Hashable, Iterable, Iterator
from typing import TypeVar

Key = TypeVar("Key", bound=Hashable)

PRIME = 2**61 - 1  # above every key, so that different keys stay different modulo it


def duplicates(items: Iterable[Key]) -> list[Key]:
    """The values that occur more than once, each once, in expected O(n) time.

    >>> duplicates([3, 1, 3, 2, 1, 3])
    [3, 1]
    """
    counts: Counter[Key] = Counter()
    for item in items:
        counts[item] += 1
    return [item for item, count in counts.items() if count > 1]


class Hash:
    """A random function from 0..2^31 − 1 to 0..m − 1, of Carter and Wegman's universal family.

    Any two different keys collide with probability at most 1/m. It takes O(1) time and memory.

    >>> h = Hash(10)
    >>> h(42) == h(42) and 0 <= h(42) < 10
    True
    """

    def __init__(self, m: int) -> None:
        self.m = m
        self.a = random.randrange(1, PRIME)
        self.b = random.randrange(PRIME)

    def __call__(self, key: int) -> int:
        return (self.a * key + self.b) % PRIME % self.m


class BloomFilter:
    """A set of strings in a fixed number of bits, which may report a string that was never added.

    It always finds one that was. With m ≥ 1 bits, k ≥ 1 hashes and n strings added, the rate of false
    positives is about (1 − e^(−kn/m))^k. Adding and looking up each compute at most k hashes.

    >>> seen = BloomFilter(1000, 4)
    >>> seen.add("cat")
    >>> "cat" in seen, "car" in seen
    (True, False)
    """

    def __init__(self, bits: int, hashes: int) -> None:
        self.bits = bits
        self.hashes = hashes
        self.table = bytearray((bits + 7) // 8)

    def add(self, item: str) -> None:
        for position in self._positions(item):
            self.table[position // 8] |= 1 << position % 8

    def __contains__(self, item: str) -> bool:
        return all(self.table[position // 8] & 1 << position % 8 for position in self._positions(item))

    def _positions(self, item: str) -> Iterator[int]:
        """One good hash function serves as k unrelated ones when it is given k different prefixes."""
        for i in range(self.hashes):
            digest = hashlib.sha256(f"{i}:{item}".encode(errors="surrogatepass")).digest()
            yield int.from_bytes(digest[:8]) % self.bits
