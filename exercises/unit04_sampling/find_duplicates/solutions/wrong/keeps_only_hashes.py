# Caught by: Finds each repeated value once
def duplicates(items):
    seen, repeated = set(), set()
    for item in items:
        if hash(item) in seen:
            repeated.add(item)
        seen.add(hash(item))
    return list(repeated)
