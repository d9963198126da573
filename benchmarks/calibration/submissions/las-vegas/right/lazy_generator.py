import math


def repeat_las_vegas(attempt, epsilon, delta):
    tries = max(1, math.ceil(-math.log(delta) / epsilon))
    return next((r for _ in range(tries) if (r := attempt()) is not None), None)
