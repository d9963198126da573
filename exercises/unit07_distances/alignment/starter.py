def align(u, v, score, gap):
    """Return the two rows of a highest-scoring alignment of u and v, with "-" for gaps."""
    raise NotImplementedError
