# Caught by: Misses the target with probability at most δ
import math


def best_of(attempt, value, epsilon, delta, maximize):
    drawn = [attempt() for _ in range(max(1, int(math.log(1 / delta) / epsilon)))]
    return max(drawn, key=value) if maximize else min(drawn, key=value)
