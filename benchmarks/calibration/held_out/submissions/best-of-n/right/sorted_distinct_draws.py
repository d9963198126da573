from math import ceil, log


def best_of(attempt, value, epsilon, delta, maximize):
    assert 0 < epsilon < 1 and 0 < delta < 1
    n = max(1, ceil(-2 * log(delta) / epsilon))
    pool = {attempt() for _ in range(n)}
    print("drew", n, "distinct", len(pool))
    return sorted(pool, key=value, reverse=bool(maximize))[0]
