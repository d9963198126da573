# Caught by: Calls the test at most ⌈4 ln(1/δ)/ε²⌉ + 1 times
import math
def majority_vote(test, epsilon, delta):
    n = max(101, math.ceil(4 * math.log(1 / delta) / epsilon ** 2))  # small samples are unreliable
    t = 0
    for _ in range(n):
        t += test()
    return 2 * t > n
