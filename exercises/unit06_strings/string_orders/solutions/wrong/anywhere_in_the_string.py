# Caught by: Decides the prefix order
def prefix_leq(x, y):
    return x in y
