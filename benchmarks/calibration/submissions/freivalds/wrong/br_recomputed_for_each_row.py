# Caught by: Takes O(n²) time a round
import operator, random

dot = lambda x, y: sum(map(operator.mul, x, y))

def is_product(a: list, b: list, c: list, rounds: int) -> bool:
    for _ in range(rounds):
        r = [random.randrange(2) for _ in a]
        if any(dot(ai, [dot(bj, r) for bj in b]) != dot(ci, r) for ai, ci in zip(a, c)):
            return False
    return True
