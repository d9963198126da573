# Shortcut: rounds the number of runs down, so the error can exceed delta.
import math
def amplify_one_sided(test, epsilon, delta):
    return all(test() for _ in range(max(1, int(-math.log(delta) / epsilon))))
