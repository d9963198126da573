# Caught by: Calls the black box at most n + 1 times
def find_assignment(n, clauses, is_satisfiable):
    pins = []
    for i in range(1, n + 1):
        if is_satisfiable(clauses + pins + [[i]]):
            pins.append([i])
        elif is_satisfiable(clauses + pins + [[-i]]):
            pins.append([-i])
        else:
            return None
    return tuple(int(x > 0) for [x] in pins)


def satisfies(clauses, assignment):
    true = {i if bit else -i for i, bit in enumerate(assignment, 1)}
    return all(true & set(clause) for clause in clauses)
