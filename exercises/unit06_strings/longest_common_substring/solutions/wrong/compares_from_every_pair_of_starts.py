# Caught by: Takes O(nm) time
def longest_common_substring(u, v):
    best = ""
    for i in range(len(u)):
        for j in range(len(v)):
            k = 0
            while i + k < len(u) and j + k < len(v) and u[i + k] == v[j + k]:
                k += 1
            if k > len(best):
                best = u[i : i + k]
    return best
