# Caught by: Turns a similarity into a distance
def distance_from_similarity(x, y, s):
    return s(x, x) - 2 * s(x, y) + s(y, y)
