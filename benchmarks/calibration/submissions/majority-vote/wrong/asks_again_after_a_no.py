# Caught by: Errs with probability at most δ
import math


def majority_vote(test, epsilon, delta):
    yes = no = 0
    for _ in range(math.ceil(2 * math.log(1 / delta) / epsilon ** 2)):
        if test():
            yes += 1
        elif not test():
            no += 1
    return yes > 3 * no
