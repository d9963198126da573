def repeat_las_vegas(attempt, epsilon, delta):
    all_fail = 1
    while all_fail > delta:
        if (result := attempt()) is not None:
            return result
        all_fail *= 1 - epsilon
