class BloomFilter:
    def __init__(s, bits, hashes):
        s.bits, s.hashes, s.state = bits, hashes, 0
    def mask(s, item):
        out = 0
        for i in range(s.hashes):
            out |= 1 << hash(str(i) + "|" + item) % s.bits
        return out
    def add(s, item):
        s.state |= s.mask(item)
    def __contains__(s, item):
        return s.mask(item) & ~s.state == 0
