def isomorphism(n, edges1, edges2):
    """Return a list that maps each vertex of the first graph to its image in the second, or None."""
    raise NotImplementedError
