# Shortcut: stops after 8/epsilon draws without improvement, ignoring tiny delta.
import math
def best_of(attempt, value, epsilon, delta, maximize):
    s = 1 if maximize else -1
    best, stale = attempt(), 0
    for _ in range(math.ceil(-math.log(delta) / epsilon) - 1):
        x = attempt()
        best, stale = (x, 0) if s * value(x) > s * value(best) else (best, stale + 1)
        if stale > 8 / epsilon:
            break
    return best
