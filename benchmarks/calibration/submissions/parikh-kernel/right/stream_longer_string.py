def parikh_kernel(x, y):
    if len(x) > len(y):
        return parikh_kernel(y, x)
    seen = {}
    for c in x:
        seen[c] = seen.get(c, 0) + 1
    total = 0
    for c in y:
        total += seen.get(c, 0)
    return total
print(parikh_kernel("aaba", "bbac"))
