def reachable(n, arcs, source):
    """Return a list of the vertices that source reaches along the arcs, itself included."""
    raise NotImplementedError


def components(n, edges):
    """Return a list of the connected components, each a list of vertices."""
    raise NotImplementedError


def strong_components(n, arcs):
    """Return a list of the strong components, each a list of vertices."""
    raise NotImplementedError
