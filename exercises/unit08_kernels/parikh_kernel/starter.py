def parikh_kernel(x, y):
    """Return the dot product of the letter counts of x and y."""
    raise NotImplementedError
