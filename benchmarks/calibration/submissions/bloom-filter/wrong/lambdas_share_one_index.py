# Caught by: Has few false positives
import hashlib


class BloomFilter:
    def __init__(self, bits, hashes):
        self.table = [0] * bits
        self.functions = [lambda s: int(hashlib.sha1(f"{i}|{s}".encode()).hexdigest(), 16) % bits for i in range(hashes)]

    def add(self, item):
        for f in self.functions:
            self.table[f(item)] = 1

    def __contains__(self, item):
        return all(self.table[f(item)] for f in self.functions)
