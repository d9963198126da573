import numpy as np

def one_round(a, b, c):
    mask = np.random.randint(2, size=len(a)) == 1
    left = np.einsum("ij,j->i", a, b[:, mask].sum(axis=1))
    return left.tolist() == c[:, mask].sum(axis=1).tolist()

def is_product(a, b, c, rounds):
    return all(one_round(a, b, c) for _ in range(rounds))
