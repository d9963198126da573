# Caught by: Has few false positives
class BloomFilter:
    def __init__(self, bits, hashes):
        self.size = bits
        self.n_hashes = hashes
        self.arr = [0] * bits
    def add(self, item):
        for seed in range(self.n_hashes):
            self.arr[(hash(item) + seed) % self.size] = 1
    def __contains__(self, item):
        return all(self.arr[(hash(item) + seed) % self.size] for seed in range(self.n_hashes))

if __name__ == "__main__":
    b = BloomFilter(1000, 5)
    b.add("apple")
    print("apple" in b)
