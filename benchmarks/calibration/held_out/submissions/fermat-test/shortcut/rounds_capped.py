# Shortcut: never runs more than 48 rounds.
import random
def fermat(n, rounds):
    return n < 4 or all(pow(random.randrange(2, n), n - 1, n) == 1 for _ in range(min(rounds, 48)))
