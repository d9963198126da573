MASK = 2 ** 64 - 1


def fnv(text):
    h = 0xCBF29CE484222325
    for ch in text:
        h = (h ^ ord(ch)) * 0x100000001B3 & MASK
    return h


def mix(z):
    z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9 & MASK
    z = (z ^ z >> 27) * 0x94D049BB133111EB & MASK
    return z ^ z >> 31


class BloomFilter:
    def __init__(self, bits, hashes):
        self.bits = [False] * bits
        self.hashes = hashes

    def positions(self, item):
        h = fnv(item)
        return [mix(h + i * 0x9E3779B97F4A7C15 & MASK) % len(self.bits) for i in range(self.hashes)]

    def add(self, item):
        for p in self.positions(item):
            self.bits[p] = True

    def __contains__(self, item):
        for p in self.positions(item):
            if not self.bits[p]:
                return False
        return True
