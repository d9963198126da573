# Caught by: Has no bad input
def quickselect(items: list, k: int):
    while True:
        pivot = sorted([items[0], items[len(items) // 2], items[-1]])[1]
        lows = [x for x in items if x < pivot]
        highs = [x for x in items if x > pivot]
        not_high = len(items) - len(highs)
        if k <= len(lows):
            items = lows
        elif k > not_high:
            items, k = highs, k - not_high
        else:
            return pivot
