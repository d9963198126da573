from functools import lru_cache

@lru_cache(maxsize=None)
def dewey_trees(n):
    if n == 1:
        return 1
    total = 0
    for i in range(1, n):
        total += dewey_trees(i) * dewey_trees(n - i)
    return total

def binary_trees(n):
    return dewey_trees(n + 1)

assert binary_trees(4) == 14
