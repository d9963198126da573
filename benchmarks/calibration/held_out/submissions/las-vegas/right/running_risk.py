def repeat_las_vegas(attempt, epsilon, delta):
    risk = 1.0
    while risk > delta:
        if (result := attempt()) is not None:
            return result
        risk *= 1 - epsilon
    return None
