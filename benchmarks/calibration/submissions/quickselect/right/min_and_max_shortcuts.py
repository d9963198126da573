import random
rng = random.SystemRandom()
def quickselect(items, k):
    if k == 1: return min(items)
    if k == len(items): return max(items)
    pivot = rng.choice(items)
    parts = [], [], []
    for x in items:
        parts[1 + (x > pivot) - (x < pivot)].append(x)
    for number, part in enumerate(parts):
        if k <= len(part):
            return pivot if number == 1 else quickselect(part, k)
        k -= len(part)
