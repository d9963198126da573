# Caught by: Takes O(nm) time
def all_substrings_kernel(x, y):
    total = 1
    for i in range(len(x)):
        for j in range(len(y)):
            k = 0
            while i + k < len(x) and j + k < len(y) and x[i + k] == y[j + k]:
                k += 1
            total += k
    return total
