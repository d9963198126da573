import random


def split_twos(m):
    k = 0
    while m % 2 == 0:
        k, m = k + 1, m // 2
    return k, m


def miller_rabin(n, rounds):
    if n < 5 or n % 2 == 0:
        return n in (2, 3)
    k, d = split_twos(n - 1)
    for _ in range(rounds):
        x = pow(random.randrange(2, n - 1), d, n)
        if x == 1:
            continue
        for _ in range(k):
            if x == n - 1:
                break
            x = x * x % n
        else:
            return False
    return True


print("There are", sum(miller_rabin(n, 5) for n in range(1, 10000)), "primes below 10000")
