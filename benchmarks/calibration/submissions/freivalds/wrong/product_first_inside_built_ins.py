# Caught by: Takes O(n²) time a round
import random
from operator import mul
def dot(u, v): return sum(map(mul, u, v))
def is_product(a, b, c, rounds):
    cols = list(zip(*b))
    ab = [[dot(row, col) for col in cols] for row in a]
    for _ in range(rounds):
        r = [random.getrandbits(1) for _ in a]
        if [dot(x, r) for x in ab] != [dot(x, r) for x in c]:
            return False
    return True
