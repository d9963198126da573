# Caught by: Has no bad input
def quickselect(items: list, k: int):
    while True:
        p = sorted([items[0], items[len(items) // 2], items[-1]])[1]
        a = [x for x in items if x < p]
        b = [x for x in items if x > p]
        if k <= len(a): items = a
        elif k <= len(items) - len(b): return p
        else: items, k = b, k - len(items) + len(b)
