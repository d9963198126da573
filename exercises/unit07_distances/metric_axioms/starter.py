def violation(points, distance):
    """Return None if distance is a metric on the points, and else a witness such as ("symmetry", x, y)."""
    raise NotImplementedError
