# Caught by: Calls the test at most ⌈ln(1/δ)/ε⌉ times
import math


def amplify_one_sided(test, epsilon, delta):
    return all(test() for _ in range(math.ceil(math.log(1 / delta) / epsilon**2)))
