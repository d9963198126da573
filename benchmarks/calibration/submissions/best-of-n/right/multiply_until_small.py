def best_of(attempt, value, epsilon, delta, maximize):
    step = 1 - 0.9 * epsilon  # a little more than the chance of one miss
    best, miss = attempt(), step
    while miss > delta:
        other = attempt()
        if (value(other) > value(best)) if maximize else (value(other) < value(best)):
            best = other
        miss *= step
    return best
