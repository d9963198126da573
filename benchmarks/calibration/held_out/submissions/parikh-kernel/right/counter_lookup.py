from collections import Counter

def parikh_kernel(x, y):
    return sum(map(Counter(x).__getitem__, y))
