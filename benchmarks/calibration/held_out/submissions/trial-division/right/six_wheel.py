def is_prime(n):
    if n < 5:
        return n in (2, 3)
    if n % 2 == 0 or n % 3 == 0:
        return False
    d, step = 5, 2
    while d * d <= n:
        if n % d == 0:
            return False
        d, step = d + step, 6 - step
    return True
