from collections import Counter


def satisfies(clauses, assignment):
    for clause in clauses:
        for x in clause:
            if assignment[abs(x) - 1] == (x > 0):
                break
        else:
            return False
    return True


def find_assignment(n, clauses, is_satisfiable):
    work = [list(c) for c in clauses]
    if not is_satisfiable(work):
        return None
    bits = [0] * n
    for v, _ in Counter(abs(x) for c in clauses for x in c).most_common():
        if [v] in work:
            bits[v - 1] = 1
        elif [-v] not in work:
            bits[v - 1] = int(is_satisfiable(work + [[v]]))
            work.append([v if bits[v - 1] else -v])
    return tuple(bits)
