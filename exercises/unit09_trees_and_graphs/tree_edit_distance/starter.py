def tree_edit_distance(s, t):
    """Return the least number of relabellings, deletions and insertions of nodes that turn s into t."""
    raise NotImplementedError
