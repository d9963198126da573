# Caught by: Returns the best solution that it drew
import math


def best_of(attempt, value, epsilon, delta, maximize):
    drawn = [attempt() for _ in range(math.ceil(math.log(1 / delta) / epsilon))]
    return max(drawn, key=sum) if maximize else min(drawn, key=sum)
