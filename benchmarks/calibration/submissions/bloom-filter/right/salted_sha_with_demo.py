import hashlib
class BloomFilter:
    def __init__(self, bits: int, hashes: int) -> None:
        self.m, self.k = bits, hashes
        self.array = [False] * bits
    def _cells(self, item: str):
        for i in range(self.k):
            yield int(hashlib.sha256(f"{i}:{item!a}".encode()).hexdigest(), 16) % self.m
    def add(self, item: str) -> None:
        for c in self._cells(item):
            self.array[c] = True
    def __contains__(self, item: str) -> bool:
        return all(self.array[c] for c in self._cells(item))
demo = BloomFilter(100, 3)
demo.add("cat")
print("cat" in demo, "dog" in demo)
