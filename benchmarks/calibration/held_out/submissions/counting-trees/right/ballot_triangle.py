from itertools import accumulate

def binary_trees(n):
    row = [1]
    for _ in range(n):
        row = list(accumulate(row + [0]))
    return row[-1]

def dewey_trees(n):
    return binary_trees(n - 1)
