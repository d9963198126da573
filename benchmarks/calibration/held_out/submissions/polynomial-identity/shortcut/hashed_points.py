# Shortcut: the points are a hash of the input, not drawn at random in each call.
import math, zlib
def same_product(ps, qs, rounds):
    m, h = 2 ** 61 - 1, zlib.crc32(repr((ps, qs)).encode())
    f = lambda fs, x: math.prod(sum(c * pow(x, i, m) for i, c in enumerate(p)) for p in fs) % m
    return all(f(ps, h + k) == f(qs, h + k) for k in range(rounds))
