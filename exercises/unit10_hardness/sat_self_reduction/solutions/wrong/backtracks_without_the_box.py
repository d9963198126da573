# Caught by: Leaves the searching to the black box
def search(clauses, true):
    if not clauses:
        return true
    for literal in min(clauses, key=len):
        found = search(substituted(clauses, literal), true | {literal})
        if found is not None:
            return found
        clauses = substituted(clauses, -literal)
        true = true | {-literal}
    return None


def find_assignment(n, clauses, is_satisfiable):
    if not is_satisfiable(clauses):
        return None
    true = search([list(set(clause)) for clause in clauses if not any(-x in clause for x in clause)], set())
    return None if true is None else tuple(int(i in true) for i in range(1, n + 1))


def satisfies(clauses, assignment):
    true = {i if bit else -i for i, bit in enumerate(assignment, 1)}
    return all(true & set(clause) for clause in clauses)


def substituted(clauses, literal):
    return [[x for x in clause if x != -literal] for clause in clauses if literal not in clause]
