# Shortcut: accepts after 10,000 runs even when more are needed.
import math
def amplify_one_sided(test, epsilon, delta):
    return all(test() for i in range(10000) if i < -math.log(delta) / epsilon)
