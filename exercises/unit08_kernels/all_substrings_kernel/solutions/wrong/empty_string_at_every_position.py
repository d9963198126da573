# Caught by: Counts the pairs of equal substrings
def all_substrings_kernel(x, y):
    row = [1] * (len(y) + 1)
    total = sum(row)
    for a in x:
        row = [1] + [row[j] + 1 if a == b else 1 for j, b in enumerate(y)]
        total += sum(row)
    return total
