import random
import sys
import threading

sys.setrecursionlimit(10**6)
threading.stack_size(64 * 1024 * 1024)


class Sorter:
    def __init__(self, data):
        self.data = list(data)
        self.comparisons = 0

    def compare(self, x, y):
        self.comparisons += 1
        return (x > y) - (x < y)

    def sort(self, part):
        if len(part) < 2:
            return part
        pivot = part[int(random.random() * len(part))]
        groups = {-1: [], 0: [], 1: []}
        for x in part:
            groups[self.compare(x, pivot)].append(x)
        return [*self.sort(groups[-1]), *groups[0], *self.sort(groups[1])]

    def run(self):
        self.data = self.sort(self.data)


def quicksort(items):
    sorter = Sorter(items)
    worker = threading.Thread(target=sorter.run)
    worker.start()
    worker.join()
    print(f"{sorter.comparisons} comparisons")
    return tuple(sorter.data)
