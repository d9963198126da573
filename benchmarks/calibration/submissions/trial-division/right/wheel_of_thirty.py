from itertools import accumulate, chain, cycle


def is_prime(n):
    assert n >= 0
    if n < 2:
        return False
    for d in chain((2, 3, 5), accumulate(cycle((4, 2, 4, 2, 4, 6, 2, 6)), initial=7)):
        if d * d > n:
            return True
        if n % d == 0:
            return False


print([n for n in range(30) if is_prime(n)])
