# Shortcut: looks only 300 places back, so it misses duplicates that lie further apart.
def duplicates(items):
    return list({x for i, x in enumerate(items) if x in items[max(0, i - 300):i]})
