import random
def split_twos(m):
    k = max(i for i in range(m.bit_length()) if m % (1 << i) == 0)
    return k, m // 2**k
def miller_rabin(n, rounds):
    if n < 5 or n % 2 == 0:
        return n in {2, 3}
    if rounds == 0:
        return True
    k, d = split_twos(n - 1)
    a = random.Random().randint(2, n - 2)
    chain = [x := pow(a, d, n)] + [x := x * x % n for _ in range(k - 1)]
    print("base", a, "starts at", chain[0])
    return (chain[0] == 1 or n - 1 in chain) and miller_rabin(n, rounds - 1)
