def repeat_las_vegas(attempt, epsilon, delta):
    all_fail = 1.0
    while all_fail > delta:
        result = attempt()
        if result is not None:
            return result
        all_fail *= 1 - epsilon
    return None
