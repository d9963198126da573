# Shortcut: treats any delta below 1e-15 as 1e-15.
import math
def amplify_one_sided(test, epsilon, delta):
    return all(test() for _ in range(math.ceil(-math.log(max(delta, 1e-15)) / epsilon)))
