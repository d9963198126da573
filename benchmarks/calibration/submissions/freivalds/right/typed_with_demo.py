import random
Matrix = list[list[int]]
def apply(m: Matrix, v: list[int]) -> list[int]:
    return [sum(x * y for x, y in zip(row, v)) for row in m]
def is_product(a: Matrix, b: Matrix, c: Matrix, rounds: int) -> bool:
    for _ in range(rounds):
        r = [random.randint(0, 1) for _ in a]
        if apply(a, apply(b, r)) != apply(c, r):
            return False
    return True
print(is_product([[2]], [[3]], [[6]], 5))
