import math


def best_of(attempt, value, epsilon, delta, maximize):
    drawn = [attempt() for _ in range(math.ceil(4 * math.log(1 / delta) / epsilon**2))]
    drawn.sort(key=value)
    return drawn[-1] if maximize else drawn[0]
