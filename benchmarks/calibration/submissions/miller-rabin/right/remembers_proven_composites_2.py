import random
composites = {1}
def split_twos(m):
    s = bin(m)
    t = s.rstrip("0")
    return len(s) - len(t), int(t, 2)
def miller_rabin(n, rounds):
    if n in composites or (n > 2 and n % 2 == 0): return False
    if n <= 3: return True
    k, d = split_twos(n - 1)
    while rounds:
        rounds -= 1
        x = pow(random.randint(2, n - 2), d, n)
        ok = x == 1
        for i in range(k):
            ok |= x == n - 1
            x = x * x % n
        if not ok:
            composites.add(n)
            return False
    return True
