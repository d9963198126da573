# Caught by: Multiplies the counts of substrings of length p
def spectrum_kernel(x, y, p):
    return sum(x.count(s) * y.count(s) for s in {x[i : i + p] for i in range(len(x) - p + 1)})
