def lcs(u, v):
    """Return a longest string that is a subsequence of both u and v."""
    raise NotImplementedError
