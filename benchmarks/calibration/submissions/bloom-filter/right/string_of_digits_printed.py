class BloomFilter:
    def __init__(self, bits, hashes):
        self.s = "0" * bits
        self.k = hashes
    def add(self, item):
        print("adding", ascii(item))
        for i in range(self.k):
            j = hash(item + "/" + str(i)) % len(self.s)
            self.s = self.s[:j] + "1" + self.s[j + 1:]
    def __contains__(self, item):
        for i in range(self.k):
            if self.s[hash(item + "/" + str(i)) % len(self.s)] == "0":
                return False
        return True
