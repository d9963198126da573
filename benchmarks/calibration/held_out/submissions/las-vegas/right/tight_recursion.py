import math
import sys
sys.setrecursionlimit(100000)

def repeat_las_vegas(attempt, epsilon, delta):
    def run(n):
        if n == 1:
            return attempt()
        result = run(n // 2)
        return run(n - n // 2) if result is None else result
    return run(max(1, math.ceil(math.log(delta) / math.log1p(-epsilon))))
