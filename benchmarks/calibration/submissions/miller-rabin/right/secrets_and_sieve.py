import secrets
SMALL = [p for p in range(2, 200) if all(p % q for q in range(2, p))]
def split_twos(m):
    k = (m & -m).bit_length() - 1
    return k, m >> k
def miller_rabin(n, rounds):
    if n == 1:
        return False
    for p in SMALL:
        if n % p == 0:
            return n == p
    k, d = split_twos(n - 1)
    for _ in range(rounds):
        x = pow(2 + secrets.randbelow(n - 3), d, n)
        if x == 1:
            continue
        for _ in range(k):
            if x == n - 1:
                break
            x = x * x % n
        else:
            return False
    return True
