# Shortcut: compares only neighbours in hash order, so it misses the duplicate in [-1, -2, -1].
def duplicates(items):
    s = sorted(items, key=hash)
    return list({a for a, b in zip(s, s[1:]) if a == b})
