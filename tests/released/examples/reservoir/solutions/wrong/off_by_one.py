# Caught by: Makes every subset equally likely
import random


def sample(stream, k):
    kept = []
    for seen, item in enumerate(stream):
        if seen < k:
            kept.append(item)
        elif (place := random.randrange(seen)) < k:
            kept[place] = item
    return kept
