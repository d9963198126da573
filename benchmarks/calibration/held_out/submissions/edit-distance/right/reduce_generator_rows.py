from functools import reduce

def edit_distance(u, v):
    def cells(above, a):
        left = above[0] + 1
        yield left
        for diag, up, b in zip(above, above[1:], v):
            left = diag if a == b else 1 + min(diag, up, left)
            yield left
    return reduce(lambda row, a: tuple(cells(row, a)), u, tuple(range(len(v) + 1)))[-1]

assert edit_distance("kitten", "sitting") == 3
