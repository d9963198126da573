import secrets

def power(a, e, n):
    result = 1
    for bit in bin(e)[2:]:
        result = result * result % n
        if bit == "1":
            result = result * a % n
    return result

def fermat(n, rounds):
    return n == 2 or all(power(2 + secrets.randbelow(n - 2), n - 1, n) == 1 for _ in range(rounds))
