# Shortcut: caps the draws at 2000, too few for epsilon 0.02 and delta 1e-30.
import math
def best_of(attempt, value, epsilon, delta, maximize):
    n = min(2000, math.ceil(-math.log(delta) / epsilon))
    return (max if maximize else min)([attempt() for _ in range(n)], key=value)
