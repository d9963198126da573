import random
P = 2**61 - 1

def make_hash(m):
    x = random.randrange(2, P)
    coefficients = [random.randrange(P) for _ in range(4)]
    def h(s):
        v = 1
        for ch in s:
            v = (v * x + ord(ch)) % P
        w = 0
        for c in coefficients:
            w = (w * v + c) % P
        return w % m
    return h

class BloomFilter(object):
    def __init__(this, bits, hashes):
        this.table = {i: False for i in range(bits)}
        this.fs = [make_hash(bits) for _ in range(hashes)]
    def add(this, item):
        for f in this.fs: this.table[f(item)] = True
    def __contains__(this, item):
        for f in this.fs:
            if this.table[f(item)] == False: return False
        return True
