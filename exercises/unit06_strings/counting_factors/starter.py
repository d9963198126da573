def distinct_substrings(w):
    """Return the number of different substrings of w, including the empty one."""
    raise NotImplementedError


def distinct_subsequences(w):
    """Return the number of different subsequences of w, including the empty one."""
    raise NotImplementedError


def repeats(u, x):
    """Return the largest k for which u * k is a subsequence of x."""
    raise NotImplementedError
