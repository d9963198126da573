# Caught by: Evaluates a formula
def satisfies(clauses, assignment):
    return all(any(assignment[abs(x) - 1] == (x > 0) for x in clause) for clause in clauses if clause)


def find_assignment(n, clauses, is_satisfiable):
    if n == 0:
        return None if clauses else []
    value = is_satisfiable(substituted(clauses, n))
    rest = find_assignment(n - 1, substituted(clauses, n if value else -n), is_satisfiable)
    return None if rest is None else rest + [value]


def substituted(clauses, literal):
    return [[x for x in clause if x != -literal] for clause in clauses if literal not in clause]
