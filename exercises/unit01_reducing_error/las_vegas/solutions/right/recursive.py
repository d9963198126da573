def repeat_las_vegas(attempt, epsilon, delta):
    if delta >= 1:
        return None
    result = attempt()
    return repeat_las_vegas(attempt, epsilon, delta / (1 - epsilon)) if result is None else result
