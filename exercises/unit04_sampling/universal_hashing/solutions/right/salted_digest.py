import hashlib
import os


class Hash:
    def __init__(self, m):
        self.m, self.salt = m, os.urandom(16)

    def __call__(self, key):
        return int(hashlib.sha256(self.salt + str(key).encode()).hexdigest(), 16) % self.m
