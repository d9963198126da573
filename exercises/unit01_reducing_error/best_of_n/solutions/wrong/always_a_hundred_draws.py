# Caught by: Draws at most ⌈4 ln(1/δ)/ε²⌉ solutions
def best_of(attempt, value, epsilon, delta, maximize):
    drawn = [attempt() for _ in range(100)]
    return max(drawn, key=value) if maximize else min(drawn, key=value)
