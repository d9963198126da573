from collections import Counter


def duplicates(items):
    return [value for value, times in Counter(items).items() if times > 1]
