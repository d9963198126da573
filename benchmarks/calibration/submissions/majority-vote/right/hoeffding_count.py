import math
def majority_vote(test, epsilon, delta):
    # Hoeffding: exp(-2 N eps^2) <= delta
    N = math.ceil(-math.log(delta) / (2 * epsilon * epsilon))
    return sum(1 if test() else -1 for _ in range(N)) > 0
