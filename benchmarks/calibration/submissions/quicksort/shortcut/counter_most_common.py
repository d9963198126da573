# Shortcut: lets Counter.most_common call sorted on the whole list.
from collections import Counter
def quicksort(items):
    return [x for _, x in Counter(dict(enumerate(items))).most_common()][::-1]
