# Shortcut: Winograd's inner product trick uses n^3/2 + n^2 products: 8 for n = 2 and 2304 for n = 16, over the bound.
def multiply(a, b):
    if len(a) == 1:
        return [[a[0][0] * b[0][0]]]
    ks = range(0, len(a), 2)
    rows, cols = ([(v, sum(v[k] * v[k + 1] for k in ks)) for v in m] for m in (a, zip(*b)))
    return [[sum((r[k] + c[k + 1]) * (r[k + 1] + c[k]) for k in ks) - x - y for c, y in cols] for r, x in rows]
