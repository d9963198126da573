# Shortcut: seven products only for n = 2, and n**3 for larger matrices.
def multiply(a, b):
    if len(a) != 2:
        return [[sum(x * y for x, y in zip(r, c)) for c in zip(*b)] for r in a]
    (p, q), (r, s), (e, f), (g, h) = *a, *b
    t, u, v, w, x = (p + s) * (e + h), (r + s) * e, p * (f - h), s * (g - e), (p + q) * h
    return [[t + w - x + (q - s) * (g + h), v + x], [u + w, t - u + v + (r - p) * (e + f)]]
