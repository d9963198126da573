from typing import Iterator, Tuple


def _table(pattern: str) -> list:
    table, k = [-1], -1
    for ch in pattern:
        while k >= 0 and pattern[k] != ch:
            k = table[k]
        k += 1
        table.append(k)
    return table


def borders(pattern: str) -> Tuple[int, ...]:
    return tuple(_table(pattern)[1:])


def find_all(text: str, pattern: str) -> Iterator[int]:
    table, k = _table(pattern), 0
    for end, ch in enumerate(text, 1):
        while k == len(pattern) or k >= 0 and pattern[k] != ch:
            k = table[k]
        k += 1
        if k == len(pattern):
            yield end - k
