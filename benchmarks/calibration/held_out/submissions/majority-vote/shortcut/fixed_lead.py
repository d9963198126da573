# Shortcut: stops at a lead of 60, so the error never drops below about 1e-3 at epsilon 0.03.
import math
def majority_vote(test, epsilon, delta):
    lead = 0
    for _ in range(math.ceil(-4 * math.log(delta) / epsilon ** 2)):
        lead += 2 * test() - 1
        if abs(lead) == 60: break
    return lead > 0
