from collections import Counter


def spectrum(s, p):
    return Counter(s[i:i + p] for i in range(len(s) - p + 1))


def spectrum_kernel(x, y, p):
    a, b = spectrum(x, p), spectrum(y, p)
    return sum(a[s] * b[s] for s in a.keys() & b.keys())
