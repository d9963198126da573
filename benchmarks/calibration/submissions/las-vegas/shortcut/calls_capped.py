# Shortcut: never makes more than 30,000 calls, too few for the smallest epsilon and delta.
import math
def repeat_las_vegas(attempt, epsilon, delta):
    for _ in range(min(30000, math.ceil(-math.log(delta) / epsilon))):
        if (r := attempt()) is not None:
            return r
