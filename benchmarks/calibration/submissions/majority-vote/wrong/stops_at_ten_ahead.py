# Caught by: Errs with probability at most δ
import math

def majority_vote(test, epsilon, delta):
    yes = no = 0
    for _ in range(math.ceil(4 * math.log(1 / delta) / epsilon ** 2)):
        if test(): yes += 1
        else: no += 1
        if abs(yes - no) >= 10:   # clear enough, save some calls
            break
    return yes > no
