def count_alignments(x, y):
    """Return the number of alignments of x and y whose cost is their edit distance."""
    raise NotImplementedError
