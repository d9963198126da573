# Caught by: Stays fast when items repeat
import random, sys
sys.setrecursionlimit(10000)
def partition(A, p, r):
    s = random.randint(p, r)
    A[s], A[r] = A[r], A[s]
    i = p - 1
    for j in range(p, r):
        if A[j] <= A[r]:
            i += 1
            A[i], A[j] = A[j], A[i]
    A[i+1], A[r] = A[r], A[i+1]
    return i + 1
def quicksort(A, p=0, r=None):
    if r is None: r = len(A) - 1
    if p < r:
        q = partition(A, p, r)
        quicksort(A, p, q - 1)
        quicksort(A, q + 1, r)
