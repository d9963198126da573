# Caught by: Returns the best solution that it drew
import math


def best_of(attempt, value, epsilon, delta, maximize):
    best, record = None, 0 if maximize else math.inf
    for _ in range(math.ceil(math.log(1 / delta) / epsilon)):
        solution = attempt()
        if value(solution) > record if maximize else value(solution) < record:
            best, record = solution, value(solution)
    return best
