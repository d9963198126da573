import random
from typing import TypeVar
T = TypeVar("T")
def quickselect(items: list[T], k: int) -> T:
    random.shuffle(items)
    k -= 1
    l, r = 0, len(items) - 1
    while l < r:
        x = items[k]
        i, j = l, r
        while i <= j:
            while items[i] < x: i += 1
            while x < items[j]: j -= 1
            if i <= j:
                items[i], items[j] = items[j], items[i]
                i, j = i + 1, j - 1
        if j < k: l = i
        if k < i: r = j
    return items[k]
