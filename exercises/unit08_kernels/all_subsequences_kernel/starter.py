def all_subsequences_kernel(x, y):
    """Return the number of pairs of equal subsequences, one of x and one of y, the empty pair counted once."""
    raise NotImplementedError
