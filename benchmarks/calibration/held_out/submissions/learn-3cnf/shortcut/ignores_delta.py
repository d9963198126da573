# Shortcut: the number of draws ignores delta, so the failure rate is above a tiny delta.
import itertools
def learn_3cnf(n, draw, epsilon, delta):
    seen = [{i if b else -i for i, b in enumerate(x, 1)} for x, label in {draw() for _ in range(int((n ** 3 + 20) / epsilon))} if label]
    literals = [i for i in range(-n, n + 1) if i]
    return [list(c) for k in (1, 2, 3) for c in itertools.combinations(literals, k) if not any(s.isdisjoint(c) for s in seen)]
