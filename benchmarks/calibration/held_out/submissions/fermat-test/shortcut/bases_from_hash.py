# Shortcut: the bases are a fixed function of n, not drawn by each call.
def fermat(n, rounds):
    return n < 4 or all(pow(2 + hash((n, i)) ** 6 % (n - 2), n - 1, n) == 1 for i in range(rounds))
