def amplify_one_sided(test, epsilon, delta):
    assert 0 < epsilon < 1 and 0 < delta < 1
    doubt = 1
    while test():
        doubt *= 1 - epsilon
        if doubt <= delta:
            return True
    return False
