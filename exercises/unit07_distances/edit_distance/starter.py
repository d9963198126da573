def edit_distance(u, v):
    """Return the least number of insertions, deletions and substitutions that turn u into v."""
    raise NotImplementedError
