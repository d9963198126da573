# Caught by: Takes expected O(n) time
import random

def quickselect(items, k):
    pivot = random.choice(items)
    L, E, G = [], [], []
    while items != []:
        head, items = items[0], items[1:]
        if head < pivot:
            L = L + [head]
        elif head > pivot:
            G = G + [head]
        else:
            E = E + [head]
    if k <= len(L):
        return quickselect(L, k)
    if k <= len(L) + len(E):
        return pivot
    return quickselect(G, k - len(L) - len(E))
