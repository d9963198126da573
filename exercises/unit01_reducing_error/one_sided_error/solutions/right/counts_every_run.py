from math import ceil, log


def amplify_one_sided(test, epsilon, delta):
    answers = [test() for _ in range(ceil(-log(delta) / epsilon))]
    return int(answers.count(False) == 0)
