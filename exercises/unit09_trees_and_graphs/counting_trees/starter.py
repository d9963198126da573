def dewey_trees(n):
    """Return how many ordered trees, with any number of children per node, have n nodes."""
    raise NotImplementedError


def binary_trees(n):
    """Return how many binary trees have n nodes."""
    raise NotImplementedError
