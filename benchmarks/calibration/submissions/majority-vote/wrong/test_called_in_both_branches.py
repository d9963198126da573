# Caught by: Calls the test at most ⌈4 ln(1/δ)/ε²⌉ + 1 times
import math
def majority_vote(test, epsilon, delta):
    yes = no = 0
    for i in range(math.ceil(4 * math.log(1 / delta) / epsilon ** 2)):
        if test() == True:
            yes += 1
        elif test() == False:
            no += 1
    return yes > no
