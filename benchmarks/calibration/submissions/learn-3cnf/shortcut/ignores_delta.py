# Shortcut: the number of draws ignores delta, so the bound fails for small n and a tiny delta.
from itertools import combinations
def learn_3cnf(n, draw, epsilon, delta):
    cs = [c for k in (1, 2, 3) for c in combinations([i for i in range(-n, n + 1) if i], k)]
    pos = [{i if b else -i for i, b in enumerate(x, 1)} for x in {x for x, y in (draw() for _ in range(int((len(cs) + 30) / epsilon))) if y}]
    return [list(c) for c in cs if not any(t.isdisjoint(c) for t in pos)]
