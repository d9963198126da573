# Caught by: Returns k items of the stream
import random


def sample(stream, k):
    chosen = random.sample(range(sum(1 for _ in stream)), k)
    return [item for place, item in enumerate(stream) if place in chosen]
