from functools import reduce

def edit_distance(u, v):
    def step(row, a):
        left = row[0] + 1
        yield left
        for b, diagonal, up in zip(v, row, row[1:]):
            left = diagonal if a == b else 1 + min(left, diagonal, up)
            yield left
    return reduce(lambda row, a: tuple(step(row, a)), u, range(len(v) + 1))[-1]

print(edit_distance("kitten", "sitting"))
