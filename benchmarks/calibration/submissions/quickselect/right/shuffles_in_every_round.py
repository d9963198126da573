import logging
import random
from collections import deque

log = logging.getLogger(__name__)


def quickselect(items: list, k: int):
    while True:
        random.shuffle(items)
        queue = deque(items)
        pivot = queue.popleft()
        log.debug("%d items left", len(items))
        lows, highs, ties = [], [], 1
        while queue:
            x = queue.popleft()
            if x == pivot:
                ties += 1
            elif x < pivot:
                lows.append(x)
            else:
                highs.append(x)
        if k <= len(lows):
            items = lows
        elif k <= len(lows) + ties:
            return pivot
        else:
            items, k = highs, k - len(lows) - ties
