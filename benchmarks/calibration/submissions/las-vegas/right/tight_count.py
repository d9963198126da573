from math import ceil, log, log1p


def repeat_las_vegas(attempt, epsilon, delta):
    if not (0 < epsilon < 1 and 0 < delta < 1):
        raise ValueError("epsilon and delta must be between 0 and 1")
    left = max(1, ceil(log(delta) / log1p(-epsilon)))
    result = None
    while left and result is None:
        result = attempt()
        left -= 1
    return result
