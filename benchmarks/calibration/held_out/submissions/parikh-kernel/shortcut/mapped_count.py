# Shortcut: one str.count for each position, O(nm) hidden in C.
def parikh_kernel(x, y):
    return sum(map(y.count, x))
