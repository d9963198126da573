import secrets
def power(a, e, n):
    if e == 0: return 1
    h = power(a, e // 2, n)
    return h * h * (a if e % 2 else 1) % n
def split_twos(m):
    if m % 2: return (0, m)
    k, d = split_twos(m // 2)
    return (k + 1, d)
def miller_rabin(n, rounds):
    if n in (2, 3): return True
    if n == 1 or not n % 2: return False
    k, d = split_twos(n - 1)
    verdicts = []
    for r in range(rounds):
        seq = [power(2 + secrets.randbelow(n - 3), d, n)]
        while len(seq) < k:
            seq.append(seq[-1] ** 2 % n)
        verdicts.append(seq[0] == 1 or n - 1 in seq)
    return False not in verdicts
