import random
def split_twos(m: int) -> tuple[int, int]:
    k = 0
    while m % 2 == 0:
        m //= 2
        k += 1
    return k, m
def miller_rabin(n: int, rounds: int) -> bool:
    if n < 4: return n > 1
    if n % 2 == 0: return False
    k, d = split_twos(n - 1)
    for _ in range(rounds):
        x = pow(random.randint(2, n - 2), d, n)
        if x in (1, n - 1): continue
        for _ in range(k - 1):
            x = x * x % n
            if x == n - 1: break
        else:
            return False
    return True
print([n for n in range(1, 200) if miller_rabin(n, 10)])
