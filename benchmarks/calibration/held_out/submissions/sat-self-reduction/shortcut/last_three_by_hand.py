# Shortcut: finds the last three variables by its own search rather than from the box.
from itertools import product
def satisfies(clauses, a):
    return all(any((x > 0) == a[abs(x) - 1] for x in c) for c in clauses)
def find_assignment(n, clauses, is_satisfiable):
    a = ()
    for v in range(1, n - 2):
        a += (int(is_satisfiable(clauses + [[i if b else -i] for i, b in enumerate(a + (1,), 1)])),)
    return next((a + t for t in product((0, 1), repeat=n - len(a)) if satisfies(clauses, a + t)), None)
