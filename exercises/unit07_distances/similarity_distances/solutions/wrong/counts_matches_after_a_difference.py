# Caught by: Measures by the common prefix
def prefix_distance(x, y):
    return 0 if x == y else 2 ** -sum(a == b for a, b in zip(x, y))
