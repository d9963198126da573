from math import ceil, log

def amplify_one_sided(test, epsilon, delta):
    answers = [test() for _ in range(ceil(log(1 / delta) / epsilon))]
    return False not in answers
