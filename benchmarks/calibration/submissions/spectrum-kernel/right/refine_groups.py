from collections import defaultdict


def spectrum_kernel(x, y, p):
    if min(len(x), len(y)) < p:
        return 0

    def split(xs, ys, depth):
        if depth == p:
            return len(xs) * len(ys)
        groups = defaultdict(lambda: ([], []))
        for i in xs:
            groups[x[i + depth]][0].append(i)
        for j in ys:
            groups[y[j + depth]][1].append(j)
        return sum(split(a, b, depth + 1) for a, b in groups.values() if a and b)

    return split(range(len(x) - p + 1), range(len(y) - p + 1), 0)


print(spectrum_kernel("aaba", "abac", 2))
