import random


def power(a, e, n):
    if e == 0:
        return 1
    half = power(a, e // 2, n)
    return half * half * (a if e % 2 else 1) % n


def split_twos(m):
    digits = bin(m)
    odd = digits.rstrip("0")
    return [len(digits) - len(odd), int(odd, 2)]


def miller_rabin(n, rounds):
    if n == 2 or n == 3:
        return 1
    if n == 1 or n % 2 == 0:
        return 0
    k, d = split_twos(n - 1)
    while rounds:
        a = random.randint(2, n - 2)
        chain = [power(a, d, n)]
        for i in range(k - 1):
            chain.append(chain[-1] ** 2 % n)
        print("base", a, "gives", chain[0])
        if chain[0] != 1 and n - 1 not in chain:
            return 0
        rounds -= 1
    return 1
