import random
def quickselect(items, k):
    while True:
        p = random.choice(items)
        lows = [x for x in items if x < p]
        highs = [x for x in items if x > p]
        print("sizes", len(lows), len(highs), "k =", k)
        if k <= len(lows):
            items = lows
        elif k > len(items) - len(highs):
            k -= len(items) - len(highs)
            items = highs
        else:
            return p
print(quickselect([9, 1, 4], 2))
