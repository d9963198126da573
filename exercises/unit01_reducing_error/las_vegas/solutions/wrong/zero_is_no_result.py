# Caught by: Returns the first result
import math


def repeat_las_vegas(attempt, epsilon, delta):
    for _ in range(math.ceil(math.log(1 / delta) / epsilon)):
        result = attempt()
        if result:
            return result
    return None
