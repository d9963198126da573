def spectrum_kernel(x, y, p):
    """Return the dot product of how often each string of length p occurs in x and in y."""
    raise NotImplementedError
