# Caught by: Has few false positives
import hashlib


class BloomFilter:
    def __init__(self, bits: int, hashes: int) -> None:
        self.array = [0] * bits
        self.functions = [
            lambda s: int(hashlib.md5(f"{i}:{s!a}".encode()).hexdigest(), 16) % bits for i in range(hashes)
        ]

    def add(self, item: str) -> None:
        for h in self.functions:
            self.array[h(item)] = 1

    def __contains__(self, item: str) -> bool:
        return all(self.array[h(item)] for h in self.functions)
