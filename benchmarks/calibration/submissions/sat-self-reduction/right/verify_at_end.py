def satisfies(clauses, assignment):
    return all(any(assignment[abs(l) - 1] == (l > 0) for l in c) for c in clauses)
def find_assignment(n, clauses, is_satisfiable):
    bits, units = [0] * n, []
    for v in range(n, 0, -1):
        bits[v - 1] = int(is_satisfiable(clauses + units + [[v]]))
        units.append([v if bits[v - 1] else -v])
    return tuple(bits) if satisfies(clauses, bits) else None
