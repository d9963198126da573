def duplicates(items):
    """Return the values that occur more than once, each once."""
    raise NotImplementedError
