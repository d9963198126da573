import random

def multiply(M, v):
    n = len(v)
    out = [0] * n
    for i in range(0, n):
        for j in range(0, n):
            out[i] = out[i] + M[i][j] * v[j]
    return out

def is_product(A, B, C, k):
    n = len(A)
    for t in range(k):
        r = [int(random.random() < 0.5) for i in range(n)]
        if multiply(A, multiply(B, r)) != multiply(C, r):
            print("mismatch in round", t)
            return False
    return True

I = [[1, 0], [0, 1]]
print(is_product(I, I, I, 5))
