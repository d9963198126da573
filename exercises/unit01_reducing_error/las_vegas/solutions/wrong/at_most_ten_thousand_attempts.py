# Caught by: Gives up with probability at most δ
import math


def repeat_las_vegas(attempt, epsilon, delta):
    for _ in range(min(10_000, math.ceil(math.log(1 / delta) / epsilon))):
        result = attempt()
        if result is not None:
            return result
    return None
