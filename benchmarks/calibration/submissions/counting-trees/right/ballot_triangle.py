from itertools import accumulate

def dewey_trees(n):
    row = [1]
    for _ in range(n - 1):
        row = list(accumulate(row + [0]))
    return row[-1]

def binary_trees(n):
    return dewey_trees(n + 1)

assert (dewey_trees(4), binary_trees(4)) == (5, 14)
