# Shortcut: quadratic time, hidden in one C-level scan for each distinct value.
from operator import countOf
def duplicates(items):
    values = set(items)
    return [] if len(values) == len(items) else [v for v in values if countOf(items, v) > 1]
