import math


def majority_vote(test, epsilon, delta):
    # Gambler's ruin: the wrong side ever leads by L with probability (q/p)^L <= delta/2.
    # At the cap, Hoeffding gives delta^8; for delta above 1/2 any majority will do.
    if epsilon >= 0.5:
        return test()
    goal = math.ceil(math.log(2 / delta) / math.log((0.5 + epsilon) / (0.5 - epsilon)))
    cap = math.ceil(4 * math.log(1 / delta) / epsilon**2) | 1
    lead = 0
    for _ in range(cap):
        lead += 1 if test() else -1
        if abs(lead) >= goal:
            break
    return lead > 0
