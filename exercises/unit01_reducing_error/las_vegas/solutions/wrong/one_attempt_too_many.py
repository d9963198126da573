# Caught by: Makes at most ⌈ln(1/δ)/ε⌉ attempts
import math


def repeat_las_vegas(attempt, epsilon, delta):
    result = attempt()
    for _ in range(math.ceil(math.log(1 / delta) / epsilon)):
        if result is None:
            result = attempt()
    return result
