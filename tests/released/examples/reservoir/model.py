import random
from collections.abc import Iterator


def sample(stream: Iterator[int], k: int) -> list[int]:
    kept = []
    for seen, item in enumerate(stream):
        if seen < k:
            kept.append(item)
        elif (place := random.randrange(seen + 1)) < k:
            kept[place] = item
    return kept
