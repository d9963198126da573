from collections import Counter
def norm(w):
    return sum(c * c for c in Counter(w).values())
def parikh_kernel(x, y):
    return (norm(x + y) - norm(x) - norm(y)) // 2
