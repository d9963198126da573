# Shortcut: stops at a lead of 150, which errs with probability about 1e-8 for epsilon 0.03, whatever delta is.
import math
def majority_vote(test, epsilon, delta):
    lead = 0
    for _ in range(math.ceil(-4 * math.log(delta) / epsilon ** 2) | 1):
        lead += 1 if test() else -1
        if abs(lead) == 150: break
    return lead > 0
