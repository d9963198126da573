# Caught by: Never errs on a yes-instance
import math


def amplify_one_sided(test, epsilon, delta):
    return all(test() for _ in range(math.log(1 / delta) / epsilon))
