from collections import defaultdict

def all_substrings_kernel(x, y):
    where = defaultdict(list)
    for j, ch in enumerate(y):
        where[ch].append(j)
    row, total = {}, 1
    for ch in x:
        row = {j: row.get(j - 1, 0) + 1 for j in where[ch]}
        total += sum(row.values())
    return total

print(all_substrings_kernel("aaba", "bbac"))
