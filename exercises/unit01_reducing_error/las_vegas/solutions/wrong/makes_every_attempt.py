# Caught by: Returns the first result
import math


def repeat_las_vegas(attempt, epsilon, delta):
    outcomes = [attempt() for _ in range(math.ceil(math.log(1 / delta) / epsilon))]
    return next((result for result in outcomes if result is not None), None)
