import hashlib
import struct

class BloomFilter:
    def __init__(self, bits, hashes):
        self.table = bytearray(bits)
        self.hashes = hashes
    def positions(self, item):
        words = struct.unpack("<16I", hashlib.sha512(ascii(item).encode()).digest())
        return [w % len(self.table) for w in words[:self.hashes]]
    def add(self, item):
        for p in self.positions(item):
            self.table[p] = 1
    def __contains__(self, item):
        return all(self.table[p] for p in self.positions(item))
