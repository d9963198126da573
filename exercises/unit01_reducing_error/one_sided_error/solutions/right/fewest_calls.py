def amplify_one_sided(test, epsilon, delta):
    doubt = 1
    while doubt > delta:
        if not test():
            return False
        doubt *= 1 - epsilon
    return True
