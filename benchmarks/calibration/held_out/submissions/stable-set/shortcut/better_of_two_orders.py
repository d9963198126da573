# Shortcut: takes the better of two fixed orders; far too small when hubs sit at both ends.
def stable_set(n, edges):
    return list(max((set(range(n)) - set(map(f, edges)) for f in (min, max)), key=len))
