def count_occurrences(text, pattern):
    """Return how often pattern occurs in text as a substring, including overlaps."""
    raise NotImplementedError


def is_subsequence(x, w):
    """Return whether erasing letters from w can leave x."""
    raise NotImplementedError
