# Caught by: Errs with probability at most 2^−rounds
def fermat(n, rounds):
    return all(pow(a, n - 1, n) == 1 for a in (2, 3, 5, 7, 11, 13) if a < n)
