def all_substrings_kernel(x, y):
    """Return the number of pairs of equal substrings, one of x and one of y, the empty pair counted once."""
    raise NotImplementedError
