# Caught by: Stays fast when items repeat
from random import shuffle

def quicksort(A):
    shuffle(A)
    stack = [(0, len(A) - 1)]
    while len(stack) != 0:
        (p, r) = stack.pop()
        if (p < r):
            x = A[r]
            i = p - 1
            for j in range(p, r):
                if (A[j] <= x):
                    i = i + 1
                    A[i], A[j] = A[j], A[i]
            A[i + 1], A[r] = A[r], A[i + 1]
            stack.append((p, i))
            stack.append((i + 2, r))
    return A
