class BloomFilter:
    def __init__(self, bits, hashes):
        self.table = [False for _ in range(bits)]
        self.functions = [lambda item, i=i: hash((i, item)) % bits for i in range(hashes)]

    def add(self, item):
        print("adding", repr(item))
        for f in self.functions:
            self.table[f(item)] = True

    def __contains__(self, item):
        return all(self.table[f(item)] for f in self.functions)
