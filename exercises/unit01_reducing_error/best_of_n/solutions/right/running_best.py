def best_of(attempt, value, epsilon, delta, maximize):
    sign = 1 if maximize else -1
    best, all_miss = attempt(), 1 - epsilon
    while all_miss > delta:
        other = attempt()
        if sign * value(other) >= sign * value(best):
            best = other
        all_miss *= 1 - epsilon
    return best
