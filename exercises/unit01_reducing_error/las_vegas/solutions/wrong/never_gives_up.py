# Caught by: Returns the first result
def repeat_las_vegas(attempt, epsilon, delta):
    result = None
    while result is None:
        result = attempt()
    return result
