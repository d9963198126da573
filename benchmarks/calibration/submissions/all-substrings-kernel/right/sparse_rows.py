from collections import defaultdict

def all_substrings_kernel(x, y):
    where = defaultdict(list)
    for j, b in enumerate(y):
        where[b].append(j)
    total, suffix = 1, {}
    for a in x:
        suffix = {j: suffix.get(j - 1, 0) + 1 for j in where[a]}
        total += sum(suffix.values())
    return total
