def prefix_leq(x, y):
    """Return whether x is a prefix of y."""
    raise NotImplementedError


def lex_leq(x, y, alphabet):
    """Return whether x is y or comes before it in lexicographic order."""
    raise NotImplementedError


def length_lex_leq(x, y, alphabet):
    """Return whether x is y or comes before it in length-lex order."""
    raise NotImplementedError


def nth_string(alphabet, index):
    """Return the string at this index in length-lex order, where 0 is the empty string."""
    raise NotImplementedError
