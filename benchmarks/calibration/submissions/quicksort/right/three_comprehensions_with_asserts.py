from random import choice
def quicksort(items: list) -> list:
    if len(items) < 2: return list(items)
    p = choice(items)
    return quicksort([x for x in items if x < p]) + [x for x in items if x == p] + quicksort([x for x in items if x > p])

assert quicksort([5, 3, 5, 1]) == [1, 3, 5, 5]
print("all good")
