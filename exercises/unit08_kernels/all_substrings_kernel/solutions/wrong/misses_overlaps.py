# Caught by: Counts the pairs of equal substrings
def all_substrings_kernel(x, y):
    return 1 + sum(y.count(x[i:j]) for i in range(len(x)) for j in range(i + 1, len(x) + 1))
