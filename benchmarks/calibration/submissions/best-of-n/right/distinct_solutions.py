from math import ceil, log

def best_of(attempt, value, epsilon, delta, maximize):
    values = {}
    for _ in range(max(1, ceil(-log(delta) / epsilon))):
        s = attempt()
        if s not in values:
            values[s] = value(s)
    return (max if maximize else min)(values, key=values.get)
