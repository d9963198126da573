from collections import Counter
from math import ceil, log
from typing import Callable
def majority_vote(test: Callable[[], bool], epsilon: float, delta: float) -> bool:
    n = ceil(4 * log(1 / delta) / epsilon**2) | 1
    return Counter(test() for _ in range(n)).most_common(1)[0][0]
print(majority_vote(lambda: True, 0.2, 0.05))
