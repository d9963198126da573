from collections import defaultdict


def longest_common_substring(u, v):
    where = defaultdict(list)
    for j, ch in enumerate(v):
        where[ch].append(j)
    row, record = {}, (0, -1)
    for ch in u:
        row = {j: row.get(j - 1, 0) + 1 for j in where[ch]}
        record = max([record, *((k, j) for j, k in row.items())])
    k, j = record
    return v[j + 1 - k:j + 1]
