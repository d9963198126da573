# Caught by: Uses memory that does not grow with n
import random


def sample(stream, k):
    return random.sample(list(stream), k)
