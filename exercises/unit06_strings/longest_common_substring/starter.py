def longest_common_substring(u, v):
    """Return a longest string that is a substring of both u and v."""
    raise NotImplementedError
