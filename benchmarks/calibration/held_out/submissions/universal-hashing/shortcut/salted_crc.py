# Shortcut: CRC is affine, so for m a power of two some pairs of keys collide under every salt.
import random, zlib
class Hash:
    def __init__(self, m):
        self.m, self.salt = m, random.getrandbits(32)
    def __call__(self, key):
        return zlib.crc32(key.to_bytes(4, "big"), self.salt) % self.m
