import random


def power(a, e, n):
    if e == 0:
        return 1
    half = power(a, e // 2, n)
    return half * half * (a if e % 2 else 1) % n


def split_twos(m):
    digits = bin(m)[2:]
    odd = digits.rstrip("0")
    return len(digits) - len(odd), int(odd, 2)


def miller_rabin(n, rounds):
    if n < 5:
        return n in (2, 3)
    if str(n)[-1] in "02468":
        return False
    votes = []
    for r in range(rounds):
        k, d = split_twos(n - 1)
        chain = [power(random.randint(2, n - 2), d, n)]
        while len(chain) < k:
            chain.append(chain[-1] ** 2 % n)
        votes.append(chain[0] == 1 or n - 1 in chain)
    return False not in votes


print([n for n in range(1, 60) if miller_rabin(n, 10)])
