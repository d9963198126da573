def parikh_kernel(x, y):
    # One pass per letter of the alphabet, whose size is fixed.
    return sum(x.count(a) * y.count(a) for a in set(x) & set(y))
