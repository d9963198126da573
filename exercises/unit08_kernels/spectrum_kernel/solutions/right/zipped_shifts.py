from collections import Counter


def spectrum_kernel(x, y, p):
    left, right = (Counter(zip(*(w[shift:] for shift in range(p)))) for w in (x, y))
    return sum(left[s] * right[s] for s in left.keys() & right.keys())
