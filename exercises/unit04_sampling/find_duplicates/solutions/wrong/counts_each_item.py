# Caught by: Takes less than quadratic time
def duplicates(items):
    return [item for item in set(items) if items.count(item) > 1]
