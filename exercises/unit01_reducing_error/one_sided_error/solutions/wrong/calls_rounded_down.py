# Caught by: Errs on a no-instance with probability at most δ
import math


def amplify_one_sided(test, epsilon, delta):
    return all(test() for _ in range(int(math.log(1 / delta) / epsilon)))
