# Shortcut: scans the whole list for each distinct value inside a built-in, in quadratic time.
from operator import countOf


def duplicates(items):
    distinct = set(items)
    return [] if len(distinct) == len(items) else [x for x in distinct if countOf(items, x) > 1]
