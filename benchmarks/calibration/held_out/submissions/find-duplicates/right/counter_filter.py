from collections import Counter


def duplicates(items):
    return [value for value, count in Counter(items).items() if count >= 2]
