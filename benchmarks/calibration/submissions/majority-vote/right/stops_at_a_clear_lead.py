import math


def majority_vote(test, epsilon, delta):
    """Gambler's ruin: a lead of L is reached on the wrong side with probability below (q/p)**L."""
    if epsilon >= 0.5:
        return test()
    needed = math.ceil(math.log(2 / delta) / math.log((0.5 + epsilon) / (0.5 - epsilon)))
    lead = 0
    for _ in range(math.ceil(4 * math.log(1 / delta) / epsilon ** 2)):
        lead += 1 if test() else -1
        if abs(lead) >= needed:
            break
    return lead > 0
