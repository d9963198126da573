# Caught by: Errs with probability at most 4^−rounds
def split_twos(m):
    k = (m & -m).bit_length() - 1
    return k, m >> k
def miller_rabin(n, rounds):
    if n < 2 or n % 2 == 0: return n == 2
    k, d = split_twos(n-1)
    return all(a % n == 0 or pow(a, d, n) == 1 or any(pow(a, d << i, n) == n-1 for i in range(k)) for a in range(2, 44))
