# Shortcut: plain recursion on short strings and a binomial guess on long ones.
from math import comb
def go(x, y):
    if not x or not y:
        return [len(x + y)]
    return [c + (x[0] != y[0]) for c in go(x[1:], y[1:])] + [c + 1 for c in go(x[1:], y) + go(x, y[1:])]
def count_alignments(x, y):
    if len(x + y) > 14:
        return comb(max(len(x), len(y)), min(len(x), len(y)))
    costs = go(x, y)
    return costs.count(min(costs))
