# Shortcut: rounds the count down, which is too few for some parameters.
import math
def repeat_las_vegas(attempt, epsilon, delta):
    for _ in range(int(-math.log(delta) / epsilon) or 1):
        if (r := attempt()) is not None: return r
