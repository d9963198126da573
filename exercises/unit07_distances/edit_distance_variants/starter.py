def swap_distance(u, v):
    """Return the edit distance when swapping two neighbouring letters is one edit, and no part is edited twice."""
    raise NotImplementedError


def circular_distance(u, v):
    """Return the least edit distance between a rotation of u and a rotation of v."""
    raise NotImplementedError


def normalised_distance(u, v):
    """Return the edit distance divided by len(u) + len(v), or 0 for two empty strings."""
    raise NotImplementedError


def triangle_counterexample():
    """Return strings (x, y, z) for which the normalised distance from x to z is more than the distance through y."""
    raise NotImplementedError
