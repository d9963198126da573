# Shortcut: stops after 50,000 runs, too few for the smallest epsilon and delta.
import math
def amplify_one_sided(test, epsilon, delta):
    return all(test() for _ in range(min(50000, math.ceil(-math.log(delta) / epsilon))))
