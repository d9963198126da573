import random
from collections import deque
from dataclasses import dataclass

@dataclass
class Job:
    lo: int
    hi: int

def quicksort(items):
    todo = deque([Job(0, len(items) - 1)])
    while todo:
        job = todo.popleft()
        if job.lo >= job.hi:
            continue
        pivot = items[random.randint(job.lo, job.hi)]
        print("partitioning", job)
        lt, i, gt = job.lo, job.lo, job.hi
        while i <= gt:
            if items[i] < pivot:
                items[i], items[lt] = items[lt], items[i]
                lt += 1; i += 1
            elif items[i] > pivot:
                items[i], items[gt] = items[gt], items[i]
                gt -= 1
            else:
                i += 1
        todo.extend([Job(job.lo, lt - 1), Job(gt + 1, job.hi)])
