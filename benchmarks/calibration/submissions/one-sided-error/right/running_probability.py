def amplify_one_sided(test, epsilon, delta):
    assert 0 < epsilon < 1 and 0 < delta < 1
    fooled = 1.0
    while fooled > delta:
        if not test():
            return False
        fooled *= 1 - epsilon
    return True
