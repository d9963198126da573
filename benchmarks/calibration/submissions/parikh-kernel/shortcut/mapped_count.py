# Shortcut: quadratic time, hidden in a mapped str.count over the shorter string.
def parikh_kernel(x, y):
    x, y = sorted((x, y), key=len)
    return sum(map(y.count, x))
