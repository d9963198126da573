def borders(pattern):
    """Return the list whose entry i is the length of the longest proper border of pattern[:i + 1]."""
    raise NotImplementedError


def find_all(text, pattern):
    """Return every position at which pattern starts in text, in ascending order."""
    raise NotImplementedError
