# Shortcut: counts only characters with code points below 1280.
def parikh_kernel(x, y):
    return sum(x.count(c) * y.count(c) for c in set(x) if ord(c) < 1280)
