import random
class Vec(tuple):
    def __matmul__(self, M):
        return Vec(sum(s * x for s, x in zip(self, col)) for col in zip(*M))
def is_product(a, b, c, rounds):
    vectors = (Vec(random.choice((-1, 1)) for _ in a) for _ in range(rounds))
    return all(r @ a @ b == r @ c for r in vectors)
