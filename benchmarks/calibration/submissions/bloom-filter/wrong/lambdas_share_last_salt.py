# Caught by: Has few false positives
class BloomFilter:
    def __init__(self, bits, hashes):
        self.bits = [0] * bits
        self.functions = [lambda x: hash(f"{i}-{x}") % bits for i in range(hashes)]
    def add(self, item):
        for f in self.functions:
            self.bits[f(item)] = 1
    def __contains__(self, item):
        return all(self.bits[f(item)] for f in self.functions)
