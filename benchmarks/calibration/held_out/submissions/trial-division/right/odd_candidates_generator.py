import itertools

def candidates(n):
    return itertools.takewhile(lambda d: d * d <= n, itertools.chain([2], itertools.count(3, 2)))

def is_prime(n):
    assert n >= 0
    return n > 1 and all(n % d for d in candidates(n))
