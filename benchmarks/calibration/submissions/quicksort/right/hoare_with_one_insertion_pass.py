import random

CUTOFF = 32


class Sorter:
    def __init__(self, a):
        self.a = a
        self.rng = random.Random()

    def swap(self, i, j):
        self.a[i], self.a[j] = self.a[j], self.a[i]

    def rough(self, lo, hi):
        if hi - lo < CUTOFF:
            return
        p = self.a[self.rng.randint(lo, hi)]
        i, j = lo, hi
        while i <= j:
            while self.a[i] < p:
                i += 1
            while self.a[j] > p:
                j -= 1
            if i <= j:
                self.swap(i, j)
                i += 1
                j -= 1
        self.rough(lo, j)
        self.rough(i, hi)

    def finish(self):
        for i in range(1, len(self.a)):
            while i > 0 and self.a[i] < self.a[i - 1]:
                self.swap(i, i - 1)
                i -= 1


def quicksort(items):
    s = Sorter(items)
    s.rough(0, len(items) - 1)
    s.finish()
