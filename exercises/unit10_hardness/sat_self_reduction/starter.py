def satisfies(clauses, assignment):
    """Return whether every clause has a literal that the assignment makes true."""
    raise NotImplementedError


def find_assignment(n, clauses, is_satisfiable):
    """Return a tuple of n bits that satisfies the clauses, or None, in at most n + 1 calls of is_satisfiable."""
    raise NotImplementedError
