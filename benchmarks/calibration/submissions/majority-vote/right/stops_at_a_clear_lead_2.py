import math
def majority_vote(test, epsilon, delta):
    cap = math.ceil(4 * math.log(1 / delta) / epsilon ** 2)
    # gambler's ruin: the wrong side ever leads by L with probability <= exp(-4 eps L)
    L = math.ceil(math.log(2 / delta) / (4 * epsilon))
    lead = 0
    for _ in range(cap):
        lead += 2 * test() - 1
        if abs(lead) >= L:
            break
    return lead > 0
