def spectrum_kernel(x, y, p):
    root = {}
    for start in range(len(x) - p + 1):
        node = root
        for i in range(start, start + p):
            node = node.setdefault(x[i], {})
        node[None] = node.get(None, 0) + 1
    total = 0
    for start in range(len(y) - p + 1):
        node = root
        for i in range(start, start + p):
            node = node.get(y[i], {})
        total += node.get(None, 0)
    return total
