import random
from collections import defaultdict
def times(M, v):
    out = defaultdict(int)
    for (i, j), x in M.items():
        out[i] += x * v[j]
    return out
def is_product(a, b, c, rounds):
    n = len(a)
    A, B, C = ({(i, j): M[i][j] for i in range(n) for j in range(n)} for M in (a, b, c))
    for t in range(rounds):
        bits = format(random.randrange(1, 2 ** n), f"0{n}b")
        print("round", t, bits)
        r = [int(ch) for ch in bits]
        if times(A, times(B, r)) != times(C, r):
            return False
    return True
