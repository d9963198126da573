# Caught by: Takes O(nm) time
def longest_common_substring(u, v):
    for k in range(min(len(u), len(v)), -1, -1):
        c = {u[i : i + k] for i in range(len(u) - k + 1)} & {v[i : i + k] for i in range(len(v) - k + 1)}
        if c:
            return c.pop()
