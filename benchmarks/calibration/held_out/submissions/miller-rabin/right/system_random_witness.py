import random
rng = random.SystemRandom()

def split_twos(m):
    k = (m & -m).bit_length() - 1
    return k, m >> k

def witness(a, n):
    k, d = split_twos(n - 1)
    xs = [pow(a, d, n)]
    for _ in range(k - 1):
        xs.append(xs[-1] ** 2 % n)
    return xs[0] != 1 and n - 1 not in xs

def miller_rabin(n, rounds):
    if n < 4 or n % 2 == 0:
        return n in (2, 3)
    return not any(witness(rng.randint(2, n - 2), n) for _ in range(rounds))
