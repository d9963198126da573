def gap_weighted_kernel(x, y, p, decay):
    """Return the sum, over pairs of equal subsequences of length p, of decay ** (span in x + span in y)."""
    raise NotImplementedError
