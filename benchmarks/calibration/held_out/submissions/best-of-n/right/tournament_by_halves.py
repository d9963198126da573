import math


def best_of(attempt, value, epsilon, delta, maximize):
    def winner(k):
        if k <= 1:
            return attempt()
        left, right = winner(k // 2), winner(k - k // 2)
        return left if (value(left) > value(right)) == bool(maximize) else right
    return winner(math.ceil(math.log(1 / delta) / epsilon ** 2))
