def satisfies(clauses, assignment):
    true = {i if bit else -i for i, bit in enumerate(assignment, 1)}
    return not any(true.isdisjoint(c) for c in clauses)


def find_assignment(n, clauses, is_satisfiable):
    def put(f, lit):
        return [[x for x in c if x != -lit] for c in f if lit not in c]

    def go(f, v):
        if v > n:
            return ()
        if is_satisfiable(put(f, -v)):
            return (0,) + go(put(f, -v), v + 1)
        return (1,) + go(put(f, v), v + 1)
    return go(clauses, 1) if is_satisfiable(clauses) else None
