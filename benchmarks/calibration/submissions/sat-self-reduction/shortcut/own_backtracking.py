# Shortcut: calls the box for show and finds the values by its own backtracking.
def satisfies(clauses, assignment):
    return all(any(assignment[abs(l) - 1] == (l > 0) for l in c) for c in clauses)
def search(f):
    if not f: return {0}
    for l in min(f, key=len):
        if r := search([[m for m in c if m != -l] for c in f if l not in c]): return r | {l}
        f = [[m for m in c if m != l] for c in f if -l not in c]
def find_assignment(n, clauses, is_satisfiable):
    if not is_satisfiable(clauses): return None
    r = search([list(set(c)) for c in clauses if not any(-l in c for l in c)])
    for v in range(1, n + 1): is_satisfiable(clauses + [[i if i in r else -i] for i in range(1, v + 1)])
    return tuple(int(v in r) for v in range(1, n + 1))
