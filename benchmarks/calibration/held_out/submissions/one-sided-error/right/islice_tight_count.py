import itertools
import math

def amplify_one_sided(test, epsilon, delta):
    runs = max(1, math.ceil(math.log(delta) / math.log1p(-epsilon)))
    return all(itertools.islice(iter(test, None), runs))

print(amplify_one_sided(lambda: True, 0.1, 0.01))
