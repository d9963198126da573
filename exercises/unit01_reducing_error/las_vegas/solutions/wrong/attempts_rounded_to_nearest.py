# Caught by: Gives up with probability at most δ
import math


def repeat_las_vegas(attempt, epsilon, delta):
    for _ in range(max(1, round(math.log(1 / delta) / epsilon))):
        result = attempt()
        if result is not None:
            return result
    return None
