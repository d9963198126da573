import random

rng = random.Random()


def quicksort(items):
    stack = [(0, len(items) - 1)]
    while stack:
        lo, hi = stack.pop()
        if lo >= hi:
            continue
        pivot = items[rng.randint(lo, hi)]
        i, j = lo, hi
        while i <= j:
            while items[i] < pivot:
                i += 1
            while items[j] > pivot:
                j -= 1
            if i <= j:
                items[i], items[j] = items[j], items[i]
                i += 1
                j -= 1
        stack.append((lo, j))
        stack.append((i, hi))
    return items


if __name__ == "__main__":
    data = [rng.randrange(100) for _ in range(50)]
    assert quicksort(data[:]) == sorted(data)
