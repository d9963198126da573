import sys
from functools import lru_cache

sys.setrecursionlimit(100000)


def advance(pattern, table, k, ch):
    if k < len(pattern) and pattern[k] == ch:
        return k + 1
    return advance(pattern, table, table[k - 1], ch) if k else 0


@lru_cache(maxsize=32)
def _borders(pattern):
    table = [0] if pattern else []
    for ch in pattern[1:]:
        table.append(advance(pattern, table, table[-1], ch))
    return tuple(table)


def borders(pattern):
    return list(_borders(pattern))


def find_all(text, pattern):
    found, k = [], 0
    for i, ch in enumerate(text):
        k = advance(pattern, _borders(pattern), k, ch)
        if k == len(pattern):
            found.append(i - k + 1)
    return found
