# Caught by: Takes O(n + m) time
def parikh_kernel(x, y):
    return sum(y.count(letter) for letter in x)
