# Caught by: Finds each repeated value once
def duplicates(items):
    seen, repeated = set(), []
    for item in items:
        if item in seen:
            repeated.append(item)
        seen.add(item)
    return repeated
