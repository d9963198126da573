# Caught by: Never forgets an item
import hashlib
class BloomFilter:
    def __init__(self, bits, hashes):
        self.a = [0] * bits
        self.k = hashes
        self.sha = hashlib.sha256()
    def positions(self, item):
        result = []
        for i in range(self.k):
            self.sha.update((item + str(i)).encode())
            result.append(int(self.sha.hexdigest(), 16) % len(self.a))
        return result
    def add(self, item):
        for p in self.positions(item): self.a[p] = 1
    def __contains__(self, item):
        return all(self.a[p] for p in self.positions(item))
