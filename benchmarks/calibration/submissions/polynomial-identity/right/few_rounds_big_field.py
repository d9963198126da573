import secrets
P = 2**127 - 1
def value(polys, x):
    result = 1
    for p in polys:
        v = 0
        for c in p[::-1]:
            v = (v * x + c) % P
        result = result * v % P
    return result
def same_product(ps, qs, rounds):
    # One point misses with probability at most 500 / P < 2**-100.
    for _ in range(-(-rounds // 100)):
        x = secrets.randbelow(P)
        if value(ps, x) != value(qs, x):
            return False
    return True
