from collections import defaultdict


def longest_common_substring(u, v):
    places = defaultdict(list)
    for j, letter in enumerate(v):
        places[letter].append(j)
    row, best = {}, (0, 0)
    for end, letter in enumerate(u, 1):
        row = {j: row.get(j - 1, 0) + 1 for j in places[letter]}
        best = max(best, (max(row.values(), default=0), end))
    length, end = best
    return u[end - length:end]
