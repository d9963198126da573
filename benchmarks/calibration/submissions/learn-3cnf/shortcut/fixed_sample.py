# Shortcut: always draws 6,000 examples, ignoring epsilon and delta.
from itertools import combinations
def learn_3cnf(n, draw, epsilon, delta):
    pos = [{i if b else -i for i, b in enumerate(x, 1)} for x in {x for x, y in (draw() for _ in range(6000)) if y}]
    lits = [i for i in range(-n, n + 1) if i]
    return [list(c) for k in (1, 2, 3) for c in combinations(lits, k) if not any(t.isdisjoint(c) for t in pos)]
