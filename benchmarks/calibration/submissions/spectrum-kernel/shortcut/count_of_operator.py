# Shortcut: quadratic, scans all windows of y for each window of x through operator.countOf.
from operator import countOf as tally
def spectrum_kernel(x, y, p):
    ys = [y[i:i + p] for i in range(len(y) - p + 1)]
    return sum(tally(ys, x[i:i + p]) for i in range(len(x) - p + 1))
