from collections import deque
from random import SystemRandom
from typing import Any, Sequence

dice = SystemRandom()


def quickselect(items: Sequence[Any], k: int) -> Any:
    assert 1 <= k <= len(items), "k out of range"
    pool = deque(items)
    while True:
        pool.rotate(dice.randrange(len(pool)))
        pivot, copies = pool.pop(), 1
        left, right = deque(), deque()
        while pool:
            if (x := pool.popleft()) == pivot:
                copies += 1
            else:
                (left if x < pivot else right).append(x)
        if k <= len(left):
            pool = left
        elif (k := k - len(left) - copies) <= 0:
            return pivot
        else:
            pool = right
