# Caught by: Returns the best solution that it drew
import math


def best_of(attempt, value, epsilon, delta, maximize):
    return max((attempt() for _ in range(math.ceil(math.log(1 / delta) / epsilon))), key=value)
