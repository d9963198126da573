def parikh_kernel(x, y):
    return sum(x.count(letter) * y.count(letter) for letter in set(x + y))
