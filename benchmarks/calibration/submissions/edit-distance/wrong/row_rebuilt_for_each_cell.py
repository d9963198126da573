# Caught by: Takes O(nm) time
def edit_distance(u, v):
    above = (*range(len(v) + 1),)
    for i, a in enumerate(u):
        row = (i + 1,)
        for j, b in enumerate(v):
            # insert any number of letters at once
            insert = min(row[t] + (j + 1 - t) for t in range(j + 1))
            row = row + (min(insert, above[j + 1] + 1, above[j] + (a != b)),)
        above = row
    return above[-1]
