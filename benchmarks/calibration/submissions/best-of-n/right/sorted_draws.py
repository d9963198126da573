import math

def best_of(attempt, value, epsilon, delta, maximize):
    assert 0 < epsilon < 1 and 0 < delta < 1
    count = max(1, math.ceil(-2 * math.log(delta) / epsilon))
    draws = sorted([attempt() for _ in range(count)], key=value)
    return draws[-1 if maximize else 0]
