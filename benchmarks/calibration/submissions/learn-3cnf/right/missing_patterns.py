from itertools import combinations, product
from math import ceil, comb, log


def learn_3cnf(n, draw, epsilon, delta):
    width = min(3, n)
    count = ceil((comb(n, width) * 2 ** width * log(2) + log(1 / delta)) / epsilon)
    positives = set()
    for _ in range(count):
        x, label = draw()
        if label:
            positives.add(tuple(x))
    answer = []
    for places in combinations(range(n), width):
        seen = {tuple(x[i] for i in places) for x in positives}
        for bits in product((0, 1), repeat=width):
            if bits not in seen:
                answer.append([-i - 1 if b else i + 1 for i, b in zip(places, bits)])
    return answer
