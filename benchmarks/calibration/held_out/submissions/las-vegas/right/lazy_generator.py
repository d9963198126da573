import math

def repeat_las_vegas(attempt, epsilon, delta):
    tries = (attempt() for _ in range(max(1, math.ceil(math.log(1 / delta) / epsilon))))
    return next((r for r in tries if r is not None), None)
