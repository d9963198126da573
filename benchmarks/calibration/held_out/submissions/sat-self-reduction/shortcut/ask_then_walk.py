# Shortcut: asks the box once, then finds the values by a random walk.
import random
def satisfies(clauses, a):
    return all(any((x > 0) == a[abs(x) - 1] for x in c) for c in clauses)
def find_assignment(n, clauses, is_satisfiable):
    if not is_satisfiable(clauses):
        return None
    a = [0] * n
    while bad := [c for c in clauses if not satisfies([c], a)]:
        a[abs(random.choice(random.choice(bad))) - 1] ^= 1
    return tuple(a)
