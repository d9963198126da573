import random
class BloomFilter(object):
    def __init__(self, bits, hashes):
        self.table = {i: 0 for i in range(bits)}
        self.k = hashes
        self.count = 0
    def spots(self, item):
        g = random.Random(ascii(item))
        return [g.randrange(len(self.table)) for _ in range(self.k)]
    def add(self, item):
        self.count += 1
        self.table.update(dict.fromkeys(self.spots(item), 1))
    def __contains__(self, item):
        return min(self.table[s] for s in self.spots(item)) == 1
