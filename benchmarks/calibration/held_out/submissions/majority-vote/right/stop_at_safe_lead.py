import math

def majority_vote(test, epsilon, delta):
    # A wrong lead of L ever arises with probability <= exp(-4 epsilon L) <= delta ** 2.
    # Ending with the wrong sign has probability <= delta ** 8.
    log = math.log(1 / delta)
    safe = max(1, math.ceil(log / (2 * epsilon)))
    lead = 0
    for _ in range(math.ceil(4 * log / epsilon ** 2) | 1):
        lead += 1 if test() else -1
        if abs(lead) >= safe:
            break
    return lead > 0
