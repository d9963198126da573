def distinct_substrings(w):
    """Return the number of different substrings of w, the empty one counted."""
    raise NotImplementedError


def distinct_subsequences(w):
    """Return the number of different subsequences of w, the empty one counted."""
    raise NotImplementedError


def repeats(u, x):
    """Return the largest k for which u * k is a subsequence of x."""
    raise NotImplementedError
