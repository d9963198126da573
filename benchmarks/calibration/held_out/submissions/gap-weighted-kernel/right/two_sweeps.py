from itertools import accumulate

def gap_weighted_kernel(x, y, p, decay):
    if p > min(len(x), len(y)):
        return 0.0
    def sweep(rows):
        return zip(*[list(accumulate(r, lambda s, e: s * decay + e, initial=0.0)) for r in rows])
    E = [[decay ** 2 * (a == b) for b in y] for a in x]
    for _ in range(p - 1):
        S = sweep(sweep(E))
        E = [[decay ** 2 * s if a == b else 0.0 for b, s in zip(y, row)] for a, row in zip(x, S)]
    return sum(map(sum, E))
