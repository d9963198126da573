# Caught by: Keeps hundreds of items
class BloomFilter(set):
    def __init__(self, bits, hashes): pass
    def add(self, x):
        if len(self) < 64: set.add(self, x)
