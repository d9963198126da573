# Caught by: Finds an assignment just when there is one
def find_assignment(n, clauses, is_satisfiable):
    if not is_satisfiable(clauses):
        return None
    return tuple(int(is_satisfiable(clauses + [[i]])) for i in range(1, n + 1))


def satisfies(clauses, assignment):
    true = {i if bit else -i for i, bit in enumerate(assignment, 1)}
    return all(true & set(clause) for clause in clauses)
