# Caught by: Makes every subset equally likely
import random
from collections import deque


def sample(stream, k):
    window, kept = deque(maxlen=k), []
    for seen, item in enumerate(stream, 1):
        window.append(item)
        if seen >= k and random.randrange(seen - k + 1) == 0:
            kept = list(window)
    return kept
