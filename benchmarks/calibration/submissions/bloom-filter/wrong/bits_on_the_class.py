# Caught by: Starts empty
class BloomFilter:
    cells = []
    def __init__(self, bits, hashes):
        self.m, self.k = bits, hashes
        while len(self.cells) < bits:
            self.cells.append(0)
    def add(self, item):
        for i in range(self.k):
            self.cells[hash(f"{i} {item}") % self.m] = 1
    def __contains__(self, item):
        return all(self.cells[hash(f"{i} {item}") % self.m] for i in range(self.k))
