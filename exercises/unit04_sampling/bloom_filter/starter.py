import hashlib


class BloomFilter:
    def __init__(self, bits, hashes):
        """Make an empty filter of this many bits, which uses this many hash functions."""
        raise NotImplementedError

    def add(self, item):
        """Add a string."""
        raise NotImplementedError

    def __contains__(self, item):
        """Answer `item in filter`: True if it may have been added, False if it certainly was not."""
        raise NotImplementedError
