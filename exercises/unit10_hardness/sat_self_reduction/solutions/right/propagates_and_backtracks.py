def satisfies(clauses, assignment):
    return all(any(assignment[abs(x) - 1] == (x > 0) for x in clause) for clause in clauses)


def substituted(clauses, literal):
    return [[x for x in clause if x != -literal] for clause in clauses if literal not in clause]


def find_assignment(n, clauses, is_satisfiable):
    def search(rest, true):
        while forced := [clause[0] for clause in rest if len(clause) == 1]:
            rest, true = substituted(rest, forced[0]), true | {forced[0]}
        if not rest or [] in rest:
            return None if rest else [int(i in true) for i in range(1, n + 1)]
        x = abs(rest[0][0])
        found = is_satisfiable(substituted(rest, x)) and search(substituted(rest, x), true | {x})
        return found or search(substituted(rest, -x), true | {-x})

    return search(clauses, set()) if is_satisfiable(clauses) else None
