from itertools import accumulate

def all_subsequences_kernel(x, y):
    row = [1] * (len(y) + 1)
    for a in x:
        sums = accumulate((r if a == b else 0 for r, b in zip(row, y)), initial=0)
        row = [r + s for r, s in zip(row, sums)]
    return row[-1]
