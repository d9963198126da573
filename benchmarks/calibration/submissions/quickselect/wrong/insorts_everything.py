# Caught by: Selects without sorting
from bisect import insort
def quickselect(items, k):
    best = []
    for x in items:
        insort(best, x)
        del best[k:]
    return best[-1]

if __name__ == '__main__':
    print(quickselect([30, 10, 20], 1))
