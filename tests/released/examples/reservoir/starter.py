import random


def sample(stream, k):
    """Return k of the stream's items, with every subset equally likely."""
    raise NotImplementedError
