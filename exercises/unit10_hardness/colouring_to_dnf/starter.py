def sample_from_graph(n, edges):
    """Return (positives, negatives): an example for each vertex, and one for each edge."""
    raise NotImplementedError


def dnf_from_colouring(colours):
    """Return three terms that are consistent with the sample of any graph with this colouring."""
    raise NotImplementedError


def colouring_from_dnf(n, terms):
    """Return a 3-colouring of any graph whose sample the three terms are consistent with."""
    raise NotImplementedError


def is_consistent(terms, positives, negatives):
    """Return whether the DNF accepts every positive example and no negative one."""
    raise NotImplementedError
