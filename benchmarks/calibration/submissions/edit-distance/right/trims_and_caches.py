from array import array
from functools import lru_cache


@lru_cache(maxsize=None)
def edit_distance(u, v):
    if len(u) < len(v):
        return edit_distance(v, u)
    start = 0
    while start < len(v) and u[start] == v[start]:
        start += 1
    u, v = u[start:], v[start:]
    row = array("i", range(len(v) + 1))
    for a in u:
        corner = row[0]
        row[0] += 1
        for j, b in enumerate(v):
            corner, row[j + 1] = row[j + 1], min(corner + (a != b), row[j] + 1, row[j + 1] + 1)
    return row[len(v)]
