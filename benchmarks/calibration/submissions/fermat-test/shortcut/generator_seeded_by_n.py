# Shortcut: a private generator seeded by n gives every call the same bases.
import random
def fermat(n, rounds):
    rng = random.Random(n)
    return n < 4 or all(pow(rng.randrange(2, n), n - 1, n) == 1 for _ in range(rounds + 10))
