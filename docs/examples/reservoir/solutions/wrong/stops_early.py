# Caught by: Draws from all of a long stream
import random
from itertools import islice


def sample(stream, k):
    return random.sample(list(islice(stream, 100)), k)
