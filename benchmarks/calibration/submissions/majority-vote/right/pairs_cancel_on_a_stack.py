import functools
import math
import random


@functools.cache
def runs(epsilon, delta):
    n = 1
    while math.exp(-n * epsilon**2 / 4) > delta:
        n += 1
    return n


def majority_vote(test, epsilon, delta):
    stack = []
    for _ in range(runs(epsilon, delta)):
        answer = test()
        if stack and stack[-1] != answer:
            stack.pop()
        else:
            stack.append(answer)
    return stack[0] if stack else random.choice([True, False])
