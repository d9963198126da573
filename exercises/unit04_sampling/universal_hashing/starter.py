import random


class Hash:
    def __init__(self, m):
        """Draw a function from the keys to 0, ..., m - 1."""
        raise NotImplementedError

    def __call__(self, key):
        """Answer `h(key)`: the value of that function."""
        raise NotImplementedError
