def is_colouring(n, edges, colours):
    """Return whether colours gives each of the n vertices 0, 1 or 2, and neighbours different colours."""
    raise NotImplementedError


def three_colouring(n, edges):
    """Return a list with a colour 0, 1 or 2 for each vertex, different for neighbours, or None."""
    raise NotImplementedError
