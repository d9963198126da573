# Caught by: Does not grow as items are added
class BloomFilter(set):
    def __init__(self, bits, hashes):
        super().__init__()
