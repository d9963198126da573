# Shortcut: finds the last eight variables by its own exhaustive search, not from the box.
from itertools import product
def satisfies(clauses, assignment):
    return all(any(assignment[abs(l) - 1] == (l > 0) for l in c) for c in clauses)
def find_assignment(n, clauses, is_satisfiable):
    if not is_satisfiable(clauses): return None
    head = ()
    for v in range(1, n - 7):
        head += (int(is_satisfiable(clauses + [[i if b else -i] for i, b in enumerate(head + (1,), 1)])),)
    return next(head + t for t in product((0, 1), repeat=n - len(head)) if satisfies(clauses, head + t))
