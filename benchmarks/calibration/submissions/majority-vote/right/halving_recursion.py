from math import *
def count(test, n):
    return int(test()) if n == 1 else count(test, n // 2) + count(test, n - n // 2)
def majority_vote(test, epsilon, delta):
    n = int(4 * log(1 / delta) / pow(epsilon, 2)) + 1
    return True if count(test, n) / n >= .5 else False
