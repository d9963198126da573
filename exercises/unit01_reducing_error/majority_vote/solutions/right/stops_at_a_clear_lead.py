from math import ceil, log


def majority_vote(test, epsilon, delta):
    clear = max(1, ceil(log(2 / delta) / (4 * epsilon)))
    lead = 0
    for _ in range(ceil(4 * log(1 / delta) / epsilon**2)):
        lead += 1 if test() else -1
        if abs(lead) >= clear:
            break
    return lead > 0
