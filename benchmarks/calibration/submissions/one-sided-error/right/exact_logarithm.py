import math
def amplify_one_sided(test, epsilon, delta):
    runs = max(1, math.ceil(math.log(delta) / math.log1p(-epsilon)))
    return all(test() for _ in range(runs))
