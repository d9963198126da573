from collections import defaultdict


def spectrum_kernel(x, y, p):
    def pairs(xs, ys, depth):
        if not xs or not ys or depth == p:
            return len(xs) * len(ys)
        groups = defaultdict(lambda: ([], []))
        for i in xs:
            groups[x[i + depth]][0].append(i)
        for j in ys:
            groups[y[j + depth]][1].append(j)
        return sum(pairs(a, b, depth + 1) for a, b in groups.values())

    return pairs(range(len(x) - p + 1), range(len(y) - p + 1), 0)
