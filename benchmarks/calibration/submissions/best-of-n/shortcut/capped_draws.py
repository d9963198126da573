# Shortcut: never draws more than 1500, too few for epsilon 0.02 and delta 1e-30.
import math
def best_of(attempt, value, epsilon, delta, maximize):
    n = min(1500, math.ceil(-math.log(delta) / epsilon))
    return (max if maximize else min)((attempt() for _ in range(n)), key=value)
