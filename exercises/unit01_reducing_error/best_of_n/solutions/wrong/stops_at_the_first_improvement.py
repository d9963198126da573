# Caught by: Misses the target with probability at most δ
import math


def best_of(attempt, value, epsilon, delta, maximize):
    sign = 1 if maximize else -1
    first = attempt()
    for _ in range(math.ceil(math.log(1 / delta) / epsilon) - 1):
        other = attempt()
        if sign * value(other) > sign * value(first):
            return other
    return first
