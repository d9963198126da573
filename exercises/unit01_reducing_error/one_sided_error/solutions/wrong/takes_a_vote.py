# Caught by: Errs on a no-instance with probability at most δ
import math


def amplify_one_sided(test, epsilon, delta):
    calls = math.ceil(math.log(1 / delta) / epsilon)
    return 2 * sum(test() for _ in range(calls)) > calls
