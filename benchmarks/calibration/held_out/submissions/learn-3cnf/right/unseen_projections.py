import itertools
import math


def learn_3cnf(n, draw, epsilon, delta):
    # A shorter clause is an AND of full-width ones, so only those are needed.
    width = min(n, 3)
    groups = list(itertools.combinations(range(n), width))
    needed = math.ceil((len(groups) * 2 ** width * math.log(2) - math.log(delta)) / epsilon)
    labels = dict(draw() for _ in range(needed))
    positives = [x for x in labels if labels[x]]
    columns = [[x[v] for x in positives] for v in range(n)]
    result = []
    for group in groups:
        seen = set(zip(*[columns[v] for v in group]))
        for bits in itertools.product((0, 1), repeat=width):
            if bits not in seen:
                result.append([-(v + 1) if b else v + 1 for v, b in zip(group, bits)])
    return result
