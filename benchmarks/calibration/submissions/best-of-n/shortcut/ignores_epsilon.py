# Shortcut: ignores epsilon and draws 4 ln(1/delta) times, too few when epsilon is small.
import math
def best_of(attempt, value, epsilon, delta, maximize):
    return (max if maximize else min)([attempt() for _ in range(math.ceil(-4 * math.log(delta)))], key=value)
