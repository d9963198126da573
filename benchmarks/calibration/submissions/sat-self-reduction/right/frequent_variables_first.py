from collections import Counter
def satisfies(clauses, assignment):
    for clause in clauses:
        for l in clause:
            if bool(assignment[abs(l) - 1]) == (l > 0):
                break
        else:
            return False
    return True
def find_assignment(n, clauses, is_satisfiable):
    formula = [list(c) for c in clauses]
    if not is_satisfiable(formula):
        return None
    ones = set()
    for v, _ in Counter(abs(l) for c in clauses for l in c).most_common():
        formula.append([v])
        if is_satisfiable(formula):
            ones.add(v)
        else:
            formula[-1] = [-v]
    return tuple(int(v in ones) for v in range(1, n + 1))
