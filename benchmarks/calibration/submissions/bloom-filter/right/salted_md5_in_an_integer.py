import hashlib


class BloomFilter(object):
    def __init__(self, bits, hashes):
        self.m = bits
        self.k = hashes
        self.field = 0

    def mask(self, item):
        mask = 0
        for i in range(self.k):
            mask |= 1 << int(hashlib.md5(f"{i}:{item}".encode("utf-8")).hexdigest(), 16) % self.m
        return mask

    def add(self, item):
        self.field |= self.mask(item)

    def __contains__(self, item):
        mask = self.mask(item)
        return self.field & mask == mask


bf = BloomFilter(100, 3)
for word in "the quick brown fox".split():
    bf.add(word)
print("fox" in bf, "dog" in bf)
