def is_tree_domain(addresses):
    """Return whether the addresses are exactly those of some tree's nodes."""
    raise NotImplementedError


def is_ranked(tree, rank):
    """Return whether every node has as many children as the rank of its label."""
    raise NotImplementedError


def frontier(tree):
    """Return the list of the leaves' labels, from left to right."""
    raise NotImplementedError


def is_full(tree):
    """Return whether every node has no children or two."""
    raise NotImplementedError


def is_perfect(tree):
    """Return whether the tree is full and has all its leaves at one depth."""
    raise NotImplementedError
