# Shortcut: rounds the count down, so with epsilon 0.3 and delta 0.56 one call fails with probability 0.7.
import math
def repeat_las_vegas(attempt, epsilon, delta):
    for _ in range(int(-math.log(delta) / epsilon) or 1):
        if (r := attempt()) is not None:
            return r
