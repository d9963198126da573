# Shortcut: the bases are a fixed hash of n, not drawn at random in each call.
import hashlib
def split_twos(m):
    k = (m & -m).bit_length() - 1
    return k, m >> k
def miller_rabin(n, rounds):
    if n < 5 or n % 2 == 0: return n in (2, 3)
    k, d = split_twos(n - 1)
    for i in range(rounds + 8):
        x = pow(2 + int(hashlib.sha512(f"{n},{i}".encode()).hexdigest(), 16) % (n - 3), d, n)
        if x != 1 and all(pow(x, 1 << j, n) != n - 1 for j in range(k)): return False
    return True
