def parikh_kernel(x, y):
    assert isinstance(x, str) and isinstance(y, str)
    # one pass for each letter of the (fixed) alphabet
    return sum(x.count(a) * y.count(a) for a in set(x) & set(y))
