def satisfies(clauses, assignment):
    true = {i if b else -i for i, b in enumerate(assignment, 1)}
    return not any(true.isdisjoint(c) for c in clauses)
def assign(clauses, literal):
    return [[l for l in c if l != -literal] for c in clauses if literal not in c]
def find_assignment(n, clauses, is_satisfiable):
    def go(i, formula):
        if i > n:
            return ()
        zero = assign(formula, -i)
        if is_satisfiable(zero):
            return (0,) + go(i + 1, zero)
        return (1,) + go(i + 1, assign(formula, i))
    return go(1, clauses) if is_satisfiable(clauses) else None
