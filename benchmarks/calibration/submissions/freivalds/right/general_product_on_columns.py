import random, copy
def matmul(X, Y):
    X = copy.deepcopy(X)
    Z = [[0 for _ in Y[0]] for _ in X]
    for i in range(len(X)):
        for j in range(len(Y[0])):
            for k in range(len(Y)):
                Z[i][j] = Z[i][j] + X[i][k] * Y[k][j]
    return Z
def is_product(a, b, c, rounds):
    fails = 0
    for t in range(rounds):
        r = [[random.choice([0, 1])] for _ in range(len(a))]
        if matmul(a, matmul(b, r)) != matmul(c, r):
            fails += 1
    return fails == 0
