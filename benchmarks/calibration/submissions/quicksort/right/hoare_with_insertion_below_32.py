import random
def quicksort(a):
    def go(lo, hi):
        if hi - lo < 32:
            for i in range(lo + 1, hi + 1):
                while i > lo and a[i] < a[i - 1]:
                    a[i], a[i - 1] = a[i - 1], a[i]
                    i -= 1
            return
        p = sorted(a[random.randint(lo, hi)] for _ in range(3))[1]
        i, j = lo, hi
        while i <= j:
            while a[i] < p: i += 1
            while a[j] > p: j -= 1
            if i <= j:
                a[i], a[j] = a[j], a[i]
                i += 1; j -= 1
        go(lo, j); go(i, hi)
    go(0, len(a) - 1)
