from random import Random
from math import gcd
rng = Random()

def fermat(n, rounds):
    assert n >= 2
    if rounds == 0 or n <= 3:
        return True
    a = rng.randrange(2, n)
    if gcd(a, n) > 1 or pow(a, n, n) != a:
        return False
    return fermat(n, rounds - 1)

print(fermat(101, 5), fermat(341, 30))
