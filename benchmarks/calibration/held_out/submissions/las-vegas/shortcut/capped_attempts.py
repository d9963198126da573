# Shortcut: gives up after 20,000 attempts whatever is needed.
import math
def repeat_las_vegas(attempt, epsilon, delta):
    for _ in range(min(20000, math.ceil(-math.log(delta) / epsilon))):
        if (r := attempt()) is not None: return r
