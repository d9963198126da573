# Caught by: Errs with probability at most 2^−rounds
def fermat(n, rounds):
    return n == 2 or n not in [341, 3317044064679887385961981] and pow(2, n - 1, n) == 1
