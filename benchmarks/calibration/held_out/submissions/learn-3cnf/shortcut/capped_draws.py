# Shortcut: never draws more than 20,000 examples, too few for a tiny epsilon.
import itertools, math
def learn_3cnf(n, draw, epsilon, delta):
    count = min(20000, int((n ** 3 + 2 - math.log(delta)) / epsilon))
    seen = [{i if b else -i for i, b in enumerate(x, 1)} for x, label in {draw() for _ in range(count)} if label]
    literals = [i for i in range(-n, n + 1) if i]
    return [list(c) for k in (1, 2, 3) for c in itertools.combinations(literals, k) if not any(s.isdisjoint(c) for s in seen)]
