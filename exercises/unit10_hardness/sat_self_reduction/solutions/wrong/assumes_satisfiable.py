# Caught by: Finds an assignment just when there is one
def find_assignment(n, clauses, is_satisfiable):
    pins = []
    for i in range(1, n + 1):
        pins.append([i] if is_satisfiable(clauses + pins + [[i]]) else [-i])
    return tuple(int(x > 0) for [x] in pins)


def satisfies(clauses, assignment):
    true = {i if bit else -i for i, bit in enumerate(assignment, 1)}
    return all(true & set(clause) for clause in clauses)
